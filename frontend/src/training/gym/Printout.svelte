<!-- The workout on paper, with a box to write each set in. styles/print.css hides everything beside it. -->
<script lang="ts">
  import type { Drill, PlanDay } from '../../api/types';
  import { longDate } from '../../i18n/dates';
  import { t } from '../../i18n/index.svelte';
  import { account } from '../../state/account.svelte';
  import { rampLine } from '../plan/ramp';

  let { day }: { day: PlanDay } = $props();
  const words = $derived(t.training.plan);

  // Inside the window's scrolling panes it would be cut off at one page.
  function toBody(element: HTMLElement) {
    document.body.append(element);
    return () => element.remove();
  }
</script>

{#snippet drills(title: string, steps: Drill[])}
  {#if steps.length > 0}
    <div>
      <h2>{title}</h2>
      {#each steps as step, index (index)}<p class="small">
          <strong>{step.name}</strong> · {step.dose} · {step.cue}
        </p>{/each}
    </div>
  {/if}
{/snippet}

<div hidden>
  <article class="printout" {@attach toBody}>
    <h1>{day.title}</h1>
    <p>{longDate(day.date, '')} · {words.minutes(day.minutes)}</p>
    {#each day.notes as note, index (index)}<p class="small">{note}</p>{/each}
    {@render drills(words.warmup, day.warmup)}
    {#each day.exercises as lift, index (index)}
      <div class="row">
        <div class="grow">
          <h2>{lift.name} · {lift.summary}</h2>
          {#if lift.ramp.length > 0}<p class="small">{words.ramp} {rampLine(lift.ramp, account.units)}</p>{/if}
          <p class="small">{lift.effort} {lift.cue}</p>
        </div>
        <span class="boxes">
          {#each { length: lift.sets }}<span></span>{/each}
        </span>
      </div>
    {/each}
    {@render drills(words.cooldown, day.cooldown)}
  </article>
</div>

<style>
  article > div {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid #999;
    break-inside: avoid;
  }
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-width: 45%;
  }
  .boxes span {
    width: 56px;
    height: 32px;
    border: 1px solid #666;
    border-radius: 4px;
  }
</style>
