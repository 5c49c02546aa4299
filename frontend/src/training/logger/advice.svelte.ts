// What follows a ticked set or a pain: the rest, and the backend's changes to the sets still to do.
import { SvelteMap } from 'svelte/reactivity';
import { call } from '../../api/bridge';
import type { Card, Draft, Row } from '../../api/types';
import { label, t } from '../../i18n/index.svelte';
import { toasts } from '../../state/toasts.svelte';
import { amend, endsRound } from './cards';
import { offerUndo } from './edits';
import { extendRest, startRest } from './rest';

export const advice = new SvelteMap<Card, string>();

/** Sets that have been advised on, so that ticking one again does not lighten the rest twice. */
const advised = new WeakSet<Row>();

export function tick(draft: Draft, card: Card, row: Row) {
  if (!row.done) startRest(draft, endsRound(draft.cards, row) ? card.rest_s : 0);
  row.done = true;
  afterSet(draft, card, row);
}

export function afterSet(draft: Draft, card: Card, row: Row) {
  if (!row.done || row.rir.trim() === '' || card.pain || advised.has(row)) return;
  const rows = [...card.rows];
  const sent = $state.snapshot(card);
  call('logger.next', { card: sent, row: rows.indexOf(row), unit: draft.unit }).then((next) => {
    if (!next.advice || advised.has(row)) return;
    advised.add(row);
    rows.forEach((held, index) => amend(held, sent.rows[index] ?? held, next.card.rows[index] ?? held));
    extendRest(draft, next.card.rest_s - card.rest_s);
    card.rest_s = next.card.rest_s;
    advice.set(card, next.advice);
  }, toasts.fail);
}

/** Marks a joint as hurting, or clears the mark for ''. */
export async function markPain(draft: Draft, card: Card, joint: string) {
  const { pain, rows } = card;
  const earlier = advice.get(card) ?? '';
  card.pain = joint;
  advice.delete(card);
  if (!joint) return;

  const next = await call('logger.next', { card, row: 0, unit: draft.unit });
  if (card.pain !== joint || !draft.cards.includes(card)) return;
  const place = draft.cards.indexOf(card) + 1;
  const { replacement } = next;
  const adds = replacement && !draft.cards.some((other) => other.exercise_id === replacement.exercise_id);
  if (adds) draft.cards.splice(place, 0, { ...replacement, superset: card.superset || !!draft.cards[place]?.superset });
  const added = adds ? draft.cards[place] : undefined;
  card.rows = next.card.rows;
  advice.set(card, next.advice);

  offerUndo(t.training.logger.marked(label(t.joints, joint)), () => {
    Object.assign(card, { pain, rows });
    advice.set(card, earlier);
    if (added && draft.cards.includes(added)) draft.cards.splice(draft.cards.indexOf(added), 1);
  });
}
