import type { Name } from '../api/types';
import { label, locale, t } from '../i18n/index.svelte';

export const said = (name: Name) => (locale.language === 'zh' ? name.zh : name.en);

export const listed = (table: Record<string, string>, keys: string[]) =>
  keys.map((key) => label(table, key)).join(t.library.comma);
