<script lang="ts">
  import { call } from '../api/bridge';
  import { mondayOf } from '../charts/ticks';
  import { Timeline } from '../charts/timeline.svelte';
  import { addDays } from '../i18n/dates';
  import { options, t } from '../i18n/index.svelte';
  import { calendar } from '../state/calendar.svelte';
  import { layout } from '../state/layout.svelte';
  import { Query } from '../state/query.svelte';
  import Answered from '../ui/Answered.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import LiftCard from './LiftCard.svelte';
  import Records from './Records.svelte';
  import { view } from './view.svelte';
  import VolumeCard from './VolumeCard.svelte';

  const training = new Query(async () => {
    const progress = await call('progress.training', { days: view.days });
    view.fit(progress.lifts);
    const older = progress.lifts.length === 0 && (await call('progress.training', {})).lifts.length > 0;
    return { ...progress, older };
  });

  // Whole weeks, so that every bar is as wide as the next.
  const timeline = new Timeline(() => ({
    from: mondayOf(training.answer?.from ?? calendar.today),
    to: addDays(mondayOf(training.answer?.to ?? calendar.today), 6),
  }));
</script>

<header class="row">
  <h1 class="nowrap">{t.screens.progress}</h1>
  <Segmented label={t.progress.range} value={view.range} options={options(t.progress.ranges)} onchange={view.pick} />
</header>

<Answered query={training}>
  {#snippet children({ lifts, muscles, weeks, records, older })}
    {#if lifts.length > 0}
      <LiftCard {lifts} {timeline} />
      <VolumeCard {muscles} {weeks} {timeline} />
      <Records {records} />
    {:else}
      <div class="empty card stack">
        <h2>{older ? t.progress.noneInRange : t.progress.empty}</h2>
        <p class="muted">{older ? t.progress.noneInRangeBody : t.progress.emptyBody}</p>
        {#if older}
          <button class="button" onclick={() => view.pick('all')}>{t.progress.showAll}</button>
        {:else}
          <button class="button primary" onclick={() => (layout.screen = 'training')}>{t.progress.start}</button>
        {/if}
      </div>
    {/if}
  {/snippet}
</Answered>

<style>
  /* The range stays in reach of the charts further down. */
  header {
    position: sticky;
    z-index: 2;
    top: 0;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: -8px -4px;
    padding: 8px 4px;
    background: var(--canvas);
  }
  .empty {
    align-items: center;
    padding: 56px 24px;
    text-align: center;
  }
  h2 {
    font-size: 18px;
  }
  p {
    max-width: 360px;
    margin-bottom: 8px;
  }
</style>
