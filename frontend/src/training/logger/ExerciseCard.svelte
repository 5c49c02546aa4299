<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Card, Draft, Row } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { advice } from './advice.svelte';
  import CardFoot from './CardFoot.svelte';
  import CardHead from './CardHead.svelte';
  import Plates from './Plates.svelte';
  import Reserve from './Reserve.svelte';
  import SetGrid from './SetGrid.svelte';

  interface Props {
    draft: Draft;
    card: Card;
    index: number;
    onadvance: (row: Row, field: string) => void;
  }
  let { draft, card, index, onadvance }: Props = $props();

  let touched = $state.raw<Row>();
  const upcoming = $derived(card.rows.find((row) => !row.done));
  /** The set that the RIR buttons are for. */
  const current = $derived(touched && card.rows.includes(touched) ? touched : (upcoming ?? card.rows.at(-1)));
  const loaded = $derived(current?.done ? (upcoming ?? current) : current);
  const follows = $derived(index > 0 && card.superset);
  const superset = $derived(follows || !!draft.cards[index + 1]?.superset);
</script>

<div class={['card stack', { superset, follows }]} role="group" aria-label={card.name}>
  <CardHead {draft} {card} {index} badge={superset ? t.workout.superset : ''} />
  {#if card.rows.length > 0}<SetGrid {draft} {card} {onadvance} ontouch={(row) => (touched = row)} />{/if}
  <div class="advice" role="status">
    {#if advice.get(card)}<p><Info />{advice.get(card)}</p>{/if}
  </div>
  {#if current && card.measure === 'reps' && !card.pain}
    <div class="aids row">
      {#if card.barbell && loaded}<Plates weight={loaded.weight} unit={draft.unit} />{/if}
      <Reserve {draft} {card} row={current} />
    </div>
  {/if}
  <CardFoot {draft} {card} />
</div>

<style>
  .card {
    padding: 12px 12px 8px;
  }
  .superset {
    box-shadow: inset 3px 0 var(--accent);
  }
  .follows {
    margin-top: -12px;
  }
  .advice:not(:has(p)) {
    margin-top: -8px;
  }
  p {
    display: flex;
    gap: 8px;
    padding: 8px;
    border-radius: 8px;
    background: var(--caution-soft);
    font-size: 13px;
  }
  p :global(svg.lucide) {
    height: 19px;
    color: var(--caution);
  }
  .aids {
    flex-wrap: wrap;
  }
</style>
