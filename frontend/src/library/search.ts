import type { Exercise } from '../api/types';

type Named = Pick<Exercise, 'name' | 'aliases'>;

/** Each Chinese character is a word, and a plural is its singular. */
const wordsOf = (text: string) =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/\p{Script=Han}/gu, ' $& ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => word.replace(/(?<=..)s+$/, ''));

/** Whether some letters run on from the start of a word, so that "pullup" finds "pull-up" but "row" not "narrow". */
const holds = (name: string[], letters: string) => name.some((_, at) => name.slice(at).join('').startsWith(letters));

/** How well an exercise answers a query: 0 is best, and -1 is not at all. */
function rank({ name, aliases }: Named, query: string[]): number {
  const names = [name.en, name.zh].map(wordsOf);
  const all = [...names, ...[...aliases.en, ...aliases.zh].map(wordsOf)];
  const phrase = query.join('');
  return [
    all.some((words) => words.join('') === phrase),
    names.some((words) => holds(words, phrase)),
    all.some((words) => holds(words, phrase)),
    all.some((words) => query.every((word) => holds(words, word))),
  ].indexOf(true);
}

/** Finds exercises by a name or an alias in either language, the best first and otherwise in the order given. */
export function search<Entry extends Named>(exercises: Entry[], text: string): Entry[] {
  if (text.trim() === '') return exercises;
  const query = wordsOf(text);
  return exercises
    .map((exercise) => ({ exercise, place: query.length > 0 ? rank(exercise, query) : -1 }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place)
    .map(({ exercise }) => exercise);
}
