<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import type { Day } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import LiftSummary from '../records/LiftSummary.svelte';
  import { calendar } from '../state/calendar.svelte';
  import Pending from '../training/Pending.svelte';
  import { planned } from '../training/plan/plan.svelte';
  import { view } from '../training/view.svelte';
  import Section from '../ui/Section.svelte';
  import PlannedWorkout from './PlannedWorkout.svelte';

  let { day }: { day: Day } = $props();

  const isToday = $derived(day.date === calendar.today);
  const logged = $derived(day.workouts.length > 0);
  const next = $derived(isToday ? planned.workouts[0] : undefined);
  const resting = $derived(day.rest || (isToday && planned.today?.kind === 'rest'));
</script>

<Section title={t.today.training} icon={Dumbbell}>
  {#if logged}
    <ul class="stack">
      {#each day.workouts as workout (workout.id)}
        {#each workout.exercises as exercise, index (index)}
          <li>
            <LiftSummary
              {exercise}
              note={day.lifts.find((note) => note.workout_id === workout.id && note.index === index)}
            />
          </li>
        {/each}
      {/each}
    </ul>
  {:else if next?.date !== day.date}
    <div>
      <strong>
        {resting ? t.today.rest : isToday && planned.today?.done ? t.training.plan.done : t.today.noTraining}
      </strong>
      {#if isToday && !next}
        {#each planned.plan?.notes ?? [] as note, index (index)}<p class="muted">{note}</p>{/each}
      {:else if resting}
        <p class="muted">{t.today.restBody}</p>
      {/if}
    </div>
  {/if}
  {#if next}
    <div class="next"><PlannedWorkout day={next} begun={logged} /></div>
  {:else if isToday && !planned.plan}
    <Pending error={planned.error} retry={planned.load} />
  {:else if isToday}
    <div><button class="button" onclick={() => view.open('log')}>{t.today.logTraining}</button></div>
  {/if}
</Section>

<style>
  li + li {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .next:nth-child(3) {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  strong {
    font-size: 18px;
    line-height: 32px;
  }
</style>
