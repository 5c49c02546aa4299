<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { call, messageOf } from '../../api/bridge';
  import type { StartRequest } from '../../api/types';
  import { dayName } from '../../i18n/dates';
  import { t } from '../../i18n/index.svelte';
  import { calendar } from '../../state/calendar.svelte';
  import { planned } from '../plan/plan.svelte';
  import { logger } from './logger.svelte';
  import StartChoice from './StartChoice.svelte';

  const words = $derived(t.training.logger);
  const start = (request: StartRequest) => () => logger.start(request);
</script>

<div class="row">
  <h2 class="grow">{words.start}</h2>
  <button class="button" onclick={start({})}><Plus />{words.empty}</button>
</div>
{#if planned.workouts.length > 0}
  <div class="stack">
    <h3 class="small muted">{words.planned}</h3>
    {#each planned.workouts as day (day.date)}
      <StartChoice title={day.heading} exercises={day.exercises} onclick={start({ planned: day.date })} />
    {/each}
  </div>
{/if}
{#await call('workouts.list', { days: 4 }) then { workouts }}
  {#if workouts.length > 0}
    <div class="stack">
      <h3 class="small muted">{words.past}</h3>
      {#each workouts as { id, date, exercises } (id)}
        <StartChoice title={dayName(date, calendar.today)} {exercises} onclick={start({ repeat: id })} />
      {/each}
    </div>
  {/if}
{:catch error}
  <p class="error" role="alert">{messageOf(error)}</p>
{/await}

<style>
  h2 {
    font-size: 16px;
  }
</style>
