import type { Card, Row } from '../../api/types';
import { parseFigure } from '../../i18n/numbers';

export const FIELDS = ['weight', 'reps', 'time', 'distance', 'rir'] as const;
export type Field = (typeof FIELDS)[number];

/** The fields that an exercise is measured in, and any other that a row has filled. */
export function fieldsOf(card: Card): Field[] {
  let usual: Field[] = ['weight', 'time', 'distance'];
  if (card.measure === 'reps') usual = ['weight', 'reps', 'rir'];
  else if (card.cardio) usual = ['time', 'distance'];
  else if (card.measure === 'time') usual = ['weight', 'time'];
  return FIELDS.filter((field) => usual.includes(field) || card.rows.some((row) => row[field] !== ''));
}

export const unreadable = (row: Row, field: Field) =>
  (field === 'time' ? row.time.split(/[:：]/) : [row[field]]).some((part) => Number.isNaN(parseFigure(part)));

/** A new set, which starts from the figures of the last. */
export function anotherRow({ rows }: Card): Row {
  const { weight = '', reps = '', time = '', distance = '' } = rows.at(-1) ?? {};
  return { kind: '', previous: '', target: '', weight, reps, time, distance, rir: '', done: false };
}

/** Groups the cards whose sets alternate. */
export function supersets(cards: Card[]): Card[][] {
  const groups: Card[][] = [];
  for (const card of cards) {
    const group = groups.at(-1);
    if (card.superset && group) group.push(card);
    else groups.push([card]);
  }
  return groups;
}

/** The sets in the order they are done, grouped by the rests between them. A superset warms up, then alternates. */
export function rounds(cards: Card[]): Row[][] {
  return supersets(cards).flatMap((group) => {
    const warming = (row: Row) => group.length > 1 && row.kind === 'warmup';
    const working = group.map(({ rows }) => rows.filter((row) => !warming(row)));
    const length = Math.max(...working.map((rows) => rows.length));
    return [
      ...group.flatMap(({ rows }) => rows.filter(warming).map((row) => [row])),
      ...Array.from({ length }, (_, round) => working.flatMap((rows) => rows[round] ?? [])),
    ];
  });
}

/** The first set still to do after one, coming round to any that were skipped. */
export function following(cards: Card[], row: Row): Row | undefined {
  const order = rounds(cards).flat();
  const at = order.indexOf(row);
  return [...order.slice(at + 1), ...order.slice(0, at)].find(({ done }) => !done);
}

/** Whether a set is the last of its round, so that a rest comes next. */
export function endsRound(cards: Card[], row: Row): boolean {
  const round = rounds(cards).find((rows) => rows.includes(row)) ?? [];
  return round.slice(round.indexOf(row) + 1).every(({ done }) => done);
}

/** Takes what the backend changed in a row that it was sent, except where the user has typed or ticked since. */
export function amend(row: Row, sent: Row, answer: Row) {
  if (row.done) return;
  for (const field of [...FIELDS, 'target'] as const) if (row[field] === sent[field]) row[field] = answer[field];
}
