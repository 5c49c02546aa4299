<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import Plus from '@lucide/svelte/icons/plus';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { tick } from 'svelte';
  import type { Card, Draft } from '../../api/types';
  import { label, options, t } from '../../i18n/index.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import Chips from '../../ui/Chips.svelte';
  import { markPain } from './advice.svelte';
  import { anotherRow } from './cards';

  let { draft, card }: { draft: Draft; card: Card } = $props();
  let noting = $state(false);
  let asking = $state(false);
  let note: HTMLInputElement | undefined = $state();
  const words = $derived(t.training.logger);

  async function openNote() {
    noting = true;
    await tick();
    note?.focus();
  }
</script>

{#if noting || card.note}
  <input
    class="input"
    aria-label={words.noteOn(card.name)}
    placeholder={words.note}
    bind:this={note}
    bind:value={card.note}
    onfocus={() => (noting = true)}
  />
{/if}
<div class="foot">
  <button class="button quiet compact" onclick={() => card.rows.push(anotherRow(card))}>
    <Plus />{t.workout.addSet}
  </button>
  <button class="button quiet compact" onclick={openNote}><StickyNote />{words.note}</button>
  <button class="button quiet compact" aria-expanded={asking} onclick={() => (asking = !asking)}>
    <Bandage />{words.hurts}
  </button>
  {#if !card.cardio && card.load in t.workout.loads}<span class="grow small muted">
      {label(t.workout.loads, card.load)}
    </span>{/if}
</div>
{#if asking}
  <Chips
    label={words.where}
    chosen={[card.pain]}
    options={options(t.joints)}
    ontoggle={(joint, on) => markPain(draft, card, on ? joint : '').catch(toasts.fail)}
  />
{/if}

<style>
  .foot {
    display: flex;
    align-items: center;
    margin-left: -6px;
  }
  span {
    text-align: right;
  }
</style>
