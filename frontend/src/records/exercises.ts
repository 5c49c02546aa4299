import { call } from '../api/bridge';
import type { Exercise } from '../api/types';
import { locale } from '../i18n/index.svelte';

const SHOWN = 6;

export const nameOf = ({ name }: Exercise) => (locale.language === 'zh' ? name.zh : name.en);

/** Searches names and aliases in both languages. A name that is typed whole comes first, then the shortest. */
export function matching(library: Exercise[], query: string) {
  const typed = query.toLowerCase();
  const words = typed.split(/\s+/);
  return library
    .flatMap((exercise) => {
      const { id, name, aliases } = exercise;
      const names = [name.en, name.zh, ...aliases.en, ...aliases.zh].map((text) => text.toLowerCase());
      const found = names.findIndex((text) => words.every((word) => text.includes(word)));
      const rank = names.includes(typed) ? 0 : found < 2 ? 1 : 2;
      return found < 0 ? [] : [{ id, name: nameOf(exercise), rank }];
    })
    .sort((a, b) => a.rank - b.rank || a.name.length - b.name.length)
    .slice(0, SHOWN);
}

/** Returns a search that fetches the library when it is first used. */
export function exerciseFinder() {
  let library: Exercise[] | undefined;
  return async (query: string) => matching((library ??= await call('exercises.list', {})), query);
}
