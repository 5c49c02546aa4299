import type { Prescribed } from '../../api/types';

type Explained = Pick<Prescribed, 'name' | 'why'>;

/** Parts the reasons that several lifts end with, to be said once, from what is left of each lift's own. */
export function reasons(lifts: Explained[]) {
  const endingIn = (text: string) => lifts.filter(({ why }) => why.endsWith(text));
  const repeated = [...new Set(lifts.map(({ why }) => why))].filter((text) => text && endingIn(text).length > 1);
  const common = repeated.filter((text) => !repeated.some((other) => other !== text && text.endsWith(other)));
  return {
    shared: common.map((text) => ({ text, names: endingIn(text).map(({ name }) => name) })),
    own: ({ why }: Explained) =>
      why.slice(0, why.length - (common.find((text) => why.endsWith(text))?.length ?? 0)).trim(),
  };
}
