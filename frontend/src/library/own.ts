import { call } from '../api/bridge';
import type { Exercise, ExerciseRequest } from '../api/types';
import { t } from '../i18n/index.svelte';
import { undo } from '../state/changes';
import { toasts } from '../state/toasts.svelte';

export const blank = (name: string): Required<ExerciseRequest> => ({
  id: '',
  name,
  primary_muscles: [],
  secondary_muscles: [],
  equipment: [],
  load: 'total',
  measure: 'reps',
  pattern: '',
  each_side: false,
  joints: [],
  cue: '',
});

/** The user's own words are the same in both languages. */
export function requestFor(exercise: Exercise): Required<ExerciseRequest> {
  const { id, primary_muscles, secondary_muscles, equipment, load, measure, pattern, each_side, joints } = exercise;
  const [name, cue] = [exercise.name.en, exercise.cue.en];
  return { id, name, primary_muscles, secondary_muscles, equipment, load, measure, pattern, each_side, joints, cue };
}

/** Saves an exercise and offers to undo that. Resolves to its id, or rejects with why it was refused. */
export async function save(request: ExerciseRequest): Promise<string> {
  const { change_id, exercise } = await call('exercises.save', request);
  toasts.show({
    text: t.library.saved(exercise.name.en),
    action: change_id ? { label: t.common.undo, run: () => undo(change_id) } : undefined,
  });
  return exercise.id;
}
