import { expect, test } from 'vitest';
import type { Card, Row } from '../../api/types';
import { amend, endsRound, following, rounds } from './cards';

const row = (target: string, rest: Partial<Row> = {}): Row => ({
  kind: '',
  previous: '',
  target,
  weight: '60',
  reps: '8',
  time: '',
  distance: '',
  rir: '',
  done: false,
  ...rest,
});
const card = (superset: boolean, ...rows: Row[]) => ({ superset, rows }) as Card;

test('a superset warms up, then alternates, and rests after each round', () => {
  const [a1, b1] = [row('a1'), row('b1')];
  const cards = [card(false, row('w', { kind: 'warmup' }), a1, row('a2')), card(true, b1), card(false, row('c1'))];
  expect(rounds(cards).map((round) => round.map(({ target }) => target).join())).toEqual(['w', 'a1,b1', 'a2', 'c1']);
  expect([endsRound(cards, a1), endsRound(cards, b1)]).toEqual([false, true]);
});

test('the last set leads back to one that was skipped', () => {
  const [skipped, last] = [row('1'), row('3')];
  expect(following([card(false, skipped, row('2', { done: true }), last)], last)).toBe(skipped);
});

test('advice leaves alone what was typed while it was on its way', () => {
  const typed = row('60 × 8', { weight: '5' });
  amend(typed, row('60 × 8'), row('55 × 6', { weight: '55', reps: '6' }));
  expect(typed).toMatchObject({ weight: '5', reps: '6', target: '55 × 6' });
});
