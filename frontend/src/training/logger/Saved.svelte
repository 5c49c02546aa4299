<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onDestroy } from 'svelte';
  import type { Finished } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import LiftSummary from '../../records/LiftSummary.svelte';
  import { focus } from '../../ui/input';
  import Part from '../plan/Part.svelte';
  import { view } from '../view.svelte';
  import { logger } from './logger.svelte';

  let { finished }: { finished: Finished } = $props();

  const words = $derived(t.training.logger);
  const exercises = $derived(finished.workout?.exercises ?? []);
  const records = $derived(finished.lifts.filter((lift) => lift.record).length);

  // It is a copy, which would go stale once the workout was edited elsewhere.
  onDestroy(() => (logger.finished = null));
</script>

<section class="card" aria-label={words.saved} tabindex="-1" {@attach focus}>
  <div class="head row">
    <CircleCheck color="var(--accent)" />
    <h2 class="grow">{words.saved}</h2>
    <button class="button quiet" onclick={logger.reopen}>{t.common.undo}</button>
    <button class="button" onclick={() => view.open('history')}>{t.common.close}</button>
  </div>
  {#if records > 0}<strong class="records row"><Trophy />{words.records(records)}</strong>{/if}
  <Part title={t.workout.title}>
    {#each exercises as exercise, index (index)}
      <li>
        <LiftSummary
          {exercise}
          superset={exercise.superset || exercises[index + 1]?.superset}
          note={finished.lifts.find((note) => note.index === index)}
        />
      </li>
    {/each}
  </Part>
  {#if finished.remarks.length > 0}
    <Part title={words.nextTime}>
      {#each finished.remarks as remark, index (index)}<li>{remark}</li>{/each}
    </Part>
  {/if}
</section>

<style>
  section {
    outline: 0;
    scroll-margin: 80px;
  }
  .head,
  .records {
    padding: 12px 16px;
  }
  h2 {
    font-size: 18px;
  }
  .records {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
