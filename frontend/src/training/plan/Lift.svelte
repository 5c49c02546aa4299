<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Info from '@lucide/svelte/icons/info';
  import type { Prescribed } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { account } from '../../state/account.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ExerciseName from '../ExerciseName.svelte';
  import { rampLine } from './ramp';

  let { lift, why, onswap }: { lift: Prescribed; why: string; onswap: () => unknown } = $props();
</script>

<li>
  <div class="row">
    <span class="grow">
      <strong><ExerciseName of={lift} /></strong>
      {#if lift.replaces}<span class="badge caution">{t.training.plan.gentler}</span>{/if}
    </span>
    <strong class="summary">{lift.summary}</strong>
    <IconButton icon={ArrowLeftRight} label={t.training.swap.title(lift.name)} compact onclick={onswap} />
  </div>
  <p>{lift.effort}</p>
  {#if lift.ramp.length > 0}<p>
      <span class="muted">{t.training.plan.ramp}</span>
      {rampLine(lift.ramp, account.units)}
    </p>{/if}
  <p class="muted">{lift.cue}</p>
  {#if why}<p class="why muted"><Info role="img" aria-label={t.training.plan.why} />{why}</p>{/if}
</li>

<style>
  li {
    display: grid;
    gap: 2px;
  }
  li:not(:last-child) {
    padding-bottom: 8px;
  }
  .summary {
    max-width: 50%;
    text-align: right;
  }
  .badge {
    display: inline-block;
  }
  p {
    font-size: 13px;
  }
  .why {
    display: flex;
    gap: 6px;
    margin-top: 2px;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--sunken);
    font-size: 12px;
  }
  .why :global(svg.lucide) {
    width: 12px;
    height: 17px;
  }
</style>
