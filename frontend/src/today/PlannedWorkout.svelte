<!-- Today's planned work, or the next workout when today has none. -->
<script lang="ts">
  import type { PlanDay } from '../api/types';
  import { dayName } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { calendar } from '../state/calendar.svelte';
  import DayActions from '../training/plan/DayActions.svelte';
  import Outline from '../training/plan/Outline.svelte';
  import { view } from '../training/view.svelte';

  let { day, begun }: { day: PlanDay; begun: boolean } = $props();

  const words = $derived(t.training.plan);
  const when = $derived(
    day.date !== calendar.today ? words.next(dayName(day.date, calendar.today)) : begun && words.left,
  );
</script>

<div class="stack">
  <div>
    <h3><button title={words.open} onclick={() => view.open('plan', day.date)}>{day.title}</button></h3>
    <p class="small muted">
      {[when, words.minutes(day.minutes), day.deload && words.deload].filter(Boolean).join(' · ')}
    </p>
  </div>
  {#each day.notes as note, index (index)}<p class="small muted">{note}</p>{/each}
  <Outline {day} />
  <DayActions {day} />
</div>

<style>
  h3 {
    font-size: 18px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
