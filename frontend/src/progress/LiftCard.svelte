<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { LiftProgress } from '../api/types';
  import type { Timeline } from '../charts/timeline.svelte';
  import { label, t } from '../i18n/index.svelte';
  import { layout } from '../state/layout.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import ChartCard from './ChartCard.svelte';
  import LiftChart from './LiftChart.svelte';
  import { view } from './view.svelte';

  let { lifts, timeline }: { lifts: LiftProgress[]; timeline: Timeline } = $props();

  const keyOf = (lift: LiftProgress) => lift.exercise_id ?? `name:${lift.name}`;
  const lift = $derived(lifts.find((one) => keyOf(one) === view.lift) ?? lifts[0]);
</script>

{#if lift}
  <ChartCard title={label(t.progress.metrics, lift.metric)} icon={TrendingUp} headline={lift.headline}>
    {#snippet controls()}
      {const id = $derived(lift.exercise_id)}
      {#if id}<IconButton icon={BookOpen} label={t.progress.openGuide} onclick={() => layout.showExercise(id)} />{/if}
      <Select
        label={t.progress.exercise}
        value={keyOf(lift)}
        options={lifts.map((one) => ({ value: keyOf(one), label: one.name }))}
        onchange={(key) => (view.lift = key)}
      />
    {/snippet}
    <LiftChart {lift} {timeline} />
  </ChartCard>
{/if}
