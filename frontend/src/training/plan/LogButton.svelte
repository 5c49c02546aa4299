<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { calendar } from '../../state/calendar.svelte';
  import { logger } from '../logger/logger.svelte';
  import { view } from '../view.svelte';

  let { date }: { date: string } = $props();
  const words = $derived(t.training.plan);
</script>

{#if logger.draft}
  <button class="button primary" onclick={() => view.open('log')}>{words.resume}</button>
{:else}
  <button class={['button', { primary: date === calendar.today }]} onclick={() => logger.start({ planned: date })}>
    {date === calendar.today ? words.log : words.logToday}
  </button>
{/if}
