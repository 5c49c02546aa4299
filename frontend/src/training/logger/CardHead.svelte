<script lang="ts">
  import Link from '@lucide/svelte/icons/link-2';
  import Unlink from '@lucide/svelte/icons/link-2-off';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Card, Draft } from '../../api/types';
  import { label, t } from '../../i18n/index.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ExerciseName from '../ExerciseName.svelte';
  import Reorder from '../Reorder.svelte';
  import { moveCard, removeCard } from './edits';

  let { draft, card, index, badge }: { draft: Draft; card: Card; index: number; badge: string } = $props();
</script>

<div>
  <div class="row">
    <h3><ExerciseName of={card} /></h3>
    {#if badge}<span class="badge">{badge}</span>{/if}
    {#if card.pain}<span class="badge caution">{t.training.history.pain} · {label(t.joints, card.pain)}</span>{/if}
    <span class="tools">
      {#if index > 0}
        <IconButton
          icon={card.superset ? Unlink : Link}
          label={t.training.logger.link}
          compact
          aria-pressed={card.superset}
          onclick={() => (card.superset = !card.superset)}
        />
      {/if}
      <Reorder name={card.name} {index} count={draft.cards.length} onmove={(to) => moveCard(draft, card, to)} />
      <IconButton icon={Trash2} label={t.training.remove(card.name)} compact onclick={() => removeCard(draft, card)} />
    </span>
  </div>
  <p class="small muted">{card.cue}</p>
</div>

<style>
  h3 {
    font-size: 15px;
  }
  .tools {
    display: flex;
    margin-left: auto;
  }
</style>
