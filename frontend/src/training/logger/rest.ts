import type { Draft } from '../../api/types';

export function startRest(draft: Draft, seconds: number) {
  draft.rest_ends = seconds > 0 ? new Date(Date.now() + seconds * 1000).toISOString() : null;
}

export function extendRest(draft: Draft, seconds: number) {
  if (draft.rest_ends) startRest(draft, Math.max(secondsLeft(draft, Date.now()), 0) + seconds);
}

export const secondsLeft = (draft: Draft, now: number) =>
  draft.rest_ends ? (Date.parse(draft.rest_ends) - now) / 1000 : 0;
