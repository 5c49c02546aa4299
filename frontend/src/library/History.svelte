<script lang="ts">
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import { call } from '../api/bridge';
  import { Timeline } from '../charts/timeline.svelte';
  import { addDays, dayName, daysBetween, shortDate } from '../i18n/dates';
  import { label, t } from '../i18n/index.svelte';
  import Answered from '../ui/Answered.svelte';
  import LiftChart from '../progress/LiftChart.svelte';
  import { Query } from '../state/query.svelte';
  import { calendar } from '../state/calendar.svelte';
  import Section from '../ui/Section.svelte';

  let { id }: { id: string } = $props();

  const LATEST = 5;
  const history = new Query(() => call('exercises.history', { id }));

  // From the first time to today, with a margin that keeps the end points off the edges.
  const timeline = new Timeline(() => {
    const first = history.answer?.points[0]?.date ?? calendar.today;
    const margin = Math.ceil(daysBetween(first, calendar.today) / 50);
    return { from: addDays(first, -margin), to: addDays(calendar.today, margin) };
  });
</script>

<Section title={t.library.parts.history} icon={TrendingUp}>
  <Answered query={history}>
    {#snippet children(lift)}
      {#if lift.points.length > 1}
        <div class="stack">
          <div>
            <h3 class="label">{label(t.progress.metrics, lift.metric)}</h3>
            <p class="headline">{lift.headline}</p>
          </div>
          <LiftChart {lift} {timeline} />
        </div>
      {/if}
      {#if lift.records.length > 0}
        <div>
          <h3 class="label">{t.library.standing}</h3>
          <ul>
            {#each lift.records as record (record.kind)}
              <li>
                <span class="lead">{label(t.progress.kinds, record.kind)}</span>
                <strong class="grow">{record.set}</strong>
                <span class="muted nowrap">{shortDate(record.date, calendar.today)}</span>
              </li>
            {/each}
          </ul>
        </div>
      {/if}
      {#if lift.points.length > 0}
        <div>
          <h3 class="label">{t.library.latest}</h3>
          <ul>
            {#each lift.points.slice(-LATEST).reverse() as point (point.date)}
              <li>
                <span class="lead">{dayName(point.date, calendar.today)}</span>
                <span class="grow">{point.summary}</span>
              </li>
            {/each}
          </ul>
        </div>
      {:else}
        <p class="muted">{t.library.noHistory}</p>
      {/if}
    {/snippet}
  </Answered>
</Section>

<style>
  .headline {
    font-size: 18px;
    font-weight: 600;
  }
  li {
    display: flex;
    gap: 8px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  .lead {
    flex: none;
    width: 132px;
  }
</style>
