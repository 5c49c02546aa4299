import { expect, test } from 'vitest';
import { search } from './search';

const entry = (en: string, zh: string, ...aliases: string[]) => ({
  name: { en, zh },
  aliases: { en: aliases, zh: [] },
});
const library = [
  entry('Front squat', '颈前深蹲'),
  entry('Barbell back squat', '杠铃深蹲', 'squat'),
  entry('Narrow push-up', '窄距俯卧撑'),
  entry('Dumbbell row', '哑铃划船'),
];

test.each([
  ['squats', ['Barbell back squat', 'Front squat']],
  ['ＰＵＳＨＵＰ', ['Narrow push-up']],
  ['push ups', ['Narrow push-up']],
  ['row', ['Dumbbell row']],
  ['squat barb', ['Barbell back squat']],
  ['杠铃蹲', ['Barbell back squat']],
  ['(*', []],
])('searching for %s', (query, names) => {
  expect(search(library, query).map(({ name }) => name.en)).toEqual(names);
});
