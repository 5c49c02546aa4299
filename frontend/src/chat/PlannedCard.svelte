<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import type { PlanDay } from '../api/types';
  import { dayName } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { calendar } from '../state/calendar.svelte';
  import LogButton from '../training/plan/LogButton.svelte';
  import Outline from '../training/plan/Outline.svelte';
  import { planned } from '../training/plan/plan.svelte';
  import { view } from '../training/view.svelte';

  let { day }: { day: PlanDay } = $props();

  // The turn holds the day as it was then. It can be logged only while the plan still has that workout.
  const open = $derived(planned.workouts.some(({ date, session }) => date === day.date && session === day.session));
  const length = $derived(day.minutes ? ` · ${t.training.plan.minutes(day.minutes)}` : '');
</script>

<div class="card stack" role="group" aria-label={day.title}>
  <div class="head row">
    <ClipboardList color="var(--accent)" />
    <strong>{day.title}</strong>
    <span class="muted nowrap">{dayName(day.date, calendar.today)}{length}</span>
  </div>
  {#each day.notes as note, index (index)}<p class="small muted">{note}</p>{/each}
  <Outline {day} />
  <div class="row">
    {#if open}<LogButton date={day.date} />{/if}
    <button class="button" onclick={() => view.open('plan', day.date)}>{t.training.plan.open}</button>
  </div>
</div>

<style>
  .card {
    padding: 12px;
  }
  .head {
    font-size: 13px;
  }
</style>
