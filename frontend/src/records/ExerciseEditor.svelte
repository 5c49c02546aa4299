<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { WorkoutExercise, WorkoutRequest } from '../api/types';
  import { label, t } from '../i18n/index.svelte';
  import { account } from '../state/account.svelte';
  import { change } from '../state/changes';
  import Search from '../ui/Search.svelte';
  import { exerciseFinder } from './exercises';
  import { columnsFor, toRows, toSet } from './sets';
  import SetTable from './SetTable.svelte';

  let { id, index, exercise, close }: { id: string; index: number; exercise: WorkoutExercise; close: () => void } =
    $props();

  // The sets are copied once, so that a reload does not wipe what is being typed.
  const opened = untrack(() => toRows(exercise.sets, account.units));
  let rows = $state(opened);
  let error = $state('');
  const find = exerciseFinder();

  const edit = (fields: Partial<WorkoutRequest>) =>
    change(
      'workouts.edit',
      { id, index, ...fields },
      fields.remove ? t.meal.removed(exercise.name) : t.meal.changed(exercise.name),
    );

  async function save() {
    const sets = rows.map(toSet);
    error = sets.includes(null) ? t.workout.badSet(sets.indexOf(null) + 1) : '';
    if (!error && (await edit({ sets: sets.filter((set) => set !== null) }))) close();
  }
</script>

<SetTable bind:rows columns={columnsFor(opened)} onsubmit={save} />
{#if exercise.load in t.workout.loads}<p class="small muted">{label(t.workout.loads, exercise.load)}</p>{/if}
{#if error}<p class="error" role="alert">{error}</p>{/if}
<div class="row">
  <button class="button" onclick={() => rows.push(...rows.slice(-1).map((row) => ({ ...row })))}>
    <Plus />{t.workout.addSet}
  </button>
  <span class="grow"></span>
  <button class="button quiet" onclick={() => edit({ remove: true })}>{t.common.remove}</button>
  <button class="button primary" onclick={save}>{t.common.save}</button>
</div>
<Search label={t.workout.changeExercise} {find} onpick={(match) => edit({ exercise_id: match.id })} />
