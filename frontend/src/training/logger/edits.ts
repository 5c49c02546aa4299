// Changes to a draft's cards and rows. Each Undo puts back only what it took, so that later typing stays.
import { call } from '../../api/bridge';
import type { Card, Draft, Row } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { toasts } from '../../state/toasts.svelte';
import { move } from '../lists';

export const offerUndo = (text: string, run: () => unknown) =>
  toasts.show({ text, action: { label: t.common.undo, run } });

export async function addCard(draft: Draft, id: string) {
  draft.cards.push(await call('logger.card', { id }));
}

export function removeCard({ cards }: Draft, card: Card) {
  const index = cards.indexOf(card);
  const relink = unlinkAfter(cards, card);
  cards.splice(index, 1);
  offerUndo(t.meal.removed(card.name), () => {
    cards.splice(index, 0, card);
    relink();
  });
}

/** A card that is moved leaves its superset, and does not land in another. */
export function moveCard({ cards }: Draft, card: Card, to: number) {
  unlinkAfter(cards, card);
  card.superset = false;
  move(cards, cards.indexOf(card), to);
  unlinkAfter(cards, card);
}

/** Keeps the card after a superset's first from joining the one before. Returns a function that takes that back. */
function unlinkAfter(cards: Card[], card: Card) {
  const next = cards[cards.indexOf(card) + 1];
  if (card.superset || !next?.superset) return () => undefined;
  next.superset = false;
  return () => void (next.superset = true);
}

export function removeRow(card: Card, row: Row) {
  const index = card.rows.indexOf(row);
  card.rows.splice(index, 1);
  offerUndo(t.training.logger.removedSet, () => card.rows.splice(index, 0, row));
}

export function tickAll(cards: Card[]) {
  const open = cards.flatMap(({ rows }) => rows.filter(({ done }) => !done));
  const mark = (done: boolean) => open.forEach((row) => (row.done = done));
  mark(true);
  offerUndo(t.training.logger.allTicked, () => mark(false));
}
