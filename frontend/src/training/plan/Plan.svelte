<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Pending from '../Pending.svelte';
  import { view } from '../view.svelte';
  import DayCard from './DayCard.svelte';
  import { planned } from './plan.svelte';
  import PlanActions from './PlanActions.svelte';
  import WeekStrip from './WeekStrip.svelte';

  const { plan, error } = $derived(planned);
  const day = $derived(plan?.days.find(({ date }) => date === view.date) ?? planned.today);
</script>

{#if error || !plan}<Pending {error} retry={planned.load} />{/if}
{#if plan && day}
  <div class="stack">
    <p class="summary">{plan.summary} <span class="badge">{t.training.plan.week(plan.week, plan.weeks)}</span></p>
    {#each plan.notes as note, index (index)}<p class="note muted">{note}</p>{/each}
    <PlanActions {plan} />
  </div>
  <WeekStrip days={plan.days} chosen={day.date} />
  <DayCard {day} {plan} />
  {#if plan.glossary}
    <p class="small muted"><strong class="label">{t.training.plan.glossary}</strong>{plan.glossary}</p>
  {/if}
{/if}

<style>
  .summary {
    font-size: 16px;
  }
  .badge {
    --badge: var(--hover);
    display: inline-block;
    font-size: 12px;
    line-height: 20px;
    vertical-align: 1px;
  }
  .note {
    font-size: 13px;
  }
</style>
