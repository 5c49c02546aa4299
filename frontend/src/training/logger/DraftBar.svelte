<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Draft } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import DayPicker from '../../records/DayPicker.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { tickAll } from './edits';
  import { logger } from './logger.svelte';
  import RestTimer from './RestTimer.svelte';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const words = $derived(t.training.logger);
  const rows = $derived(draft.cards.flatMap((card) => card.rows));
  const done = $derived(rows.filter((row) => row.done).length);
</script>

<div class="bar">
  <div class="row">
    <h2 class="grow nowrap">{draft.title}</h2>
    <IconButton icon={Trash2} label={words.discard} onclick={logger.discard} />
    <button class="button" disabled={done === rows.length} onclick={() => tickAll(draft.cards)}>{words.all}</button>
    <button class="button primary" onclick={() => logger.finish()}>{words.finish}</button>
  </div>
  <div class="status row">
    <span class="muted"><DayPicker value={draft.date} onchange={(date) => (draft.date = date)} /></span>
    <span class="grow muted nowrap">{words.progress(done, rows.length)}</span>
    <RestTimer bind:draft />
  </div>
  {#if logger.error}<p class="error" role="alert">{words.notKept(logger.error)}</p>{/if}
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    margin: -8px -4px 0;
    padding: 8px 4px 4px;
    border-bottom: 1px solid var(--line);
    background: var(--canvas);
  }
  h2 {
    overflow: hidden;
    font-size: 18px;
    text-overflow: ellipsis;
  }
  .status {
    height: 32px;
    margin: 4px 0 0 -6px;
    font-size: 13px;
  }
</style>
