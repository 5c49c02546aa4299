<script lang="ts">
  import type { Day } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import BodyCard from '../records/BodyCard.svelte';
  import MealCard from '../records/MealCard.svelte';
  import WorkoutCard from '../records/WorkoutCard.svelte';
  import { entriesOf } from './entries';

  let { day }: { day: Day } = $props();
  const entries = $derived(entriesOf(day));
</script>

<section class="stack" aria-label={t.today.timeline}>
  <h2>{t.today.timeline}</h2>
  {#each entries as entry (entry.id)}
    <div class="entry">
      <span class="small muted">{entry.time || '–'}</span>
      {#if 'meal' in entry}
        <MealCard meal={entry.meal} />
      {:else if 'workout' in entry}
        <WorkoutCard workout={entry.workout} lifts={day.lifts} />
      {:else}
        <BodyCard body={entry.body} />
      {/if}
    </div>
  {:else}
    <p class="vacant muted">{t.today.emptyTimeline}</p>
  {/each}
</section>

<style>
  .entry {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
  }
  span {
    line-height: 42px;
  }
</style>
