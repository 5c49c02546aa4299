<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import type { MuscleVolume } from '../api/types';
  import Chart from '../charts/Chart.svelte';
  import Key from '../charts/Key.svelte';
  import type { Timeline } from '../charts/timeline.svelte';
  import { shortDate } from '../i18n/dates';
  import { label, t } from '../i18n/index.svelte';
  import { figure, span } from '../i18n/numbers';
  import { calendar } from '../state/calendar.svelte';
  import ChartCard from './ChartCard.svelte';
  import MuscleMeans from './MuscleMeans.svelte';
  import { view } from './view.svelte';

  let { muscles, weeks, timeline }: { muscles: MuscleVolume[]; weeks: string[]; timeline: Timeline } = $props();

  const chosen = $derived(
    muscles.find((one) => one.muscle === view.muscle) ?? muscles.find((one) => one.sets.some(Boolean)) ?? muscles[0],
  );
  const points = $derived(
    weeks.map((day, index) => {
      const [value, unfinished] = [chosen?.sets[index] ?? 0, index === weeks.length - 1];
      return {
        day,
        value,
        unfinished,
        text: t.progress.sets(figure(value, 1)),
        detail: unfinished ? t.progress.soFar : '',
      };
    }),
  );
</script>

{#if chosen}
  {const name = $derived(label(t.muscles, chosen.muscle))}
  <ChartCard
    title={t.progress.volume}
    icon={ChartColumn}
    headline={chosen.mean === null
      ? t.progress.firstWeek(name, points.at(-1)?.text ?? '')
      : t.progress.mean(name, t.progress.sets(figure(chosen.mean, 1)))}
  >
    <Chart
      label={t.progress.chartOf(name, t.progress.volume)}
      series={{ shape: 'bars', points, days: 7 }}
      {timeline}
      band={chosen.target}
      height={128}
      whole
      when={(day) => t.progress.weekOf(shortDate(day, calendar.today))}
    >
      {#snippet legend()}
        <Key shape="band" label={t.progress.target(span(chosen.target))} />
        <Key shape="hollow" label={t.progress.thisWeek} />
      {/snippet}
    </Chart>
    <MuscleMeans {muscles} chosen={chosen.muscle} onchoose={(muscle) => (view.muscle = muscle)} />
  </ChartCard>
{/if}
