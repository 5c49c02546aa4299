<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { Draft } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { clock } from '../../records/sets';
  import { extendRest, secondsLeft } from './rest';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const MORE_S = 30;
  const TICK_MS = 250;
  const words = $derived(t.training.logger);
  let left = $state(0);

  $effect.pre(() => {
    const read = () => (left = Math.ceil(secondsLeft(draft, Date.now())));
    if (read() <= 0) return;
    const timer = setInterval(() => read() <= 0 && clearInterval(timer), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<div class={['row', { running: draft.rest_ends }]}>
  {#if draft.rest_ends}<Timer />{/if}
  <strong role="status">{draft.rest_ends && left <= 0 ? words.restOver : ''}</strong>
  {#if left > 0}
    <strong role="timer" aria-label={words.rest}>{clock(left)}</strong>
    <button class="button compact" onclick={() => extendRest(draft, MORE_S)}>{words.more}</button>
    <button class="button compact" onclick={() => (draft.rest_ends = null)}>{words.skip}</button>
  {/if}
</div>

<style>
  div {
    gap: 4px;
    height: 32px;
  }
  .running {
    padding: 0 4px 0 8px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  strong:not(:empty) {
    margin-right: 4px;
  }
  [role='timer'] {
    font-size: 18px;
  }
  button {
    padding: 0 8px;
    color: var(--text);
  }
</style>
