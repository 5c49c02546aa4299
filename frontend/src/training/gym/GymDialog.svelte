<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Printer from '@lucide/svelte/icons/printer';
  import { onMount } from 'svelte';
  import { call, copyText, messageOf, printWindow } from '../../api/bridge';
  import type { PlanDay, Sheet } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Printout from './Printout.svelte';
  import QrCode from './QrCode.svelte';

  let { day, onclose }: { day: PlanDay; onclose: () => void } = $props();
  let sheet = $state.raw<Sheet>();
  let error = $state('');
  let copied = $state(false);
  const words = $derived(t.training.gym);

  onMount(() => {
    call('plan.sheet', { date: day.date }).then(
      (answer) => (sheet = answer),
      (failure) => (error = messageOf(failure)),
    );
  });

  async function copy() {
    copied = await copyText(sheet?.text ?? '').catch(() => false);
    error = copied ? '' : words.notCopied;
  }
</script>

<Dialog title="{words.title} · {day.title}" width="880px" {error} {onclose}>
  {#if sheet}
    <div class="forms">
      <div class="stack"><QrCode text={sheet.brief} /></div>
      <textarea class="input small" readonly aria-label={words.text} value={sheet.text}></textarea>
    </div>
  {:else if !error}
    <p class="muted">{t.training.loading}</p>
  {/if}
  {#snippet footer()}
    <p class="grow">{words.pasteBack}</p>
    <button class="button" disabled={!sheet} onclick={printWindow}><Printer />{words.print}</button>
    <button class="button primary" disabled={!sheet} aria-live="polite" onclick={copy}>
      {#if copied}<Check />{words.copied}{:else}<Copy />{words.copy}{/if}
    </button>
  {/snippet}
</Dialog>
<Printout {day} />

<style>
  .forms {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 16px;
  }
  textarea {
    height: auto;
    min-height: 320px;
    padding: 12px;
    border-color: var(--line);
    background: var(--sunken);
    resize: none;
  }
  .grow {
    margin-right: 16px;
    font-size: 13px;
  }
  .primary {
    min-width: 128px;
  }
</style>
