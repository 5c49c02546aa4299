<script lang="ts">
  import type { LiftProgress } from '../api/types';
  import Chart from '../charts/Chart.svelte';
  import Key from '../charts/Key.svelte';
  import type { Timeline } from '../charts/timeline.svelte';
  import { label, t } from '../i18n/index.svelte';
  import { account } from '../state/account.svelte';
  import { liftSeries } from './lifts';

  let { lift, timeline }: { lift: LiftProgress; timeline: Timeline } = $props();

  const { series, unit } = $derived(liftSeries(lift, account.units));
  const metric = $derived(label(t.progress.metrics, lift.metric));
</script>

<Chart label={t.progress.chartOf(lift.name, metric)} {series} {timeline} whole={lift.metric === 'reps'}>
  {#snippet legend()}
    <Key shape="dot" label={unit ? t.progress.inUnit(metric, unit) : metric} />
    {#if lift.points.some((point) => point.record)}<Key shape="diamond" label={t.progress.record} />{/if}
  {/snippet}
</Chart>
