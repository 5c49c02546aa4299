import type { Session } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { parseFigure } from '../../i18n/numbers';

/** A session as typed. An empty figure is left to the plan. */
export interface SessionForm {
  key: string;
  name: string;
  slots: { id: string; sets: string; reps: string }[];
}

export const emptyForm = (): SessionForm => ({ key: '', name: '', slots: [] });

export const toForm = ({ key, name, exercises }: Session): SessionForm => ({
  key,
  name,
  slots: exercises.map((slot) => ({
    id: slot.exercise_id,
    sets: String(slot.sets || ''),
    reps: String(slot.reps || ''),
  })),
});

const figureOf = (text: string) => parseFigure(text) ?? 0;

export const toSession = ({ key, name, slots }: SessionForm): Session => ({
  key,
  name,
  exercises: slots.map(({ id, sets, reps }) => ({ exercise_id: id, sets: figureOf(sets), reps: figureOf(reps) })),
});

/** Says why some forms cannot be sent, or returns ''. The backend would take an empty one as a request to restore. */
export function faultIn(forms: SessionForm[]): string {
  if (forms.length === 0 || forms.some(({ slots }) => slots.length === 0)) return t.training.routine.empty;
  const figures = forms.flatMap(({ slots }) => slots.flatMap(({ sets, reps }) => [sets, reps])).map(figureOf);
  return figures.every(Number.isSafeInteger) ? '' : t.training.routine.notWhole;
}
