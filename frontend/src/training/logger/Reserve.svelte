<!-- RIR in one tap. The keyboard has the row's own field, so these are left out of the tab order. -->
<script lang="ts">
  import type { Card, Draft, Row } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { afterSet } from './advice.svelte';

  let { draft, card, row }: { draft: Draft; card: Card; row: Row } = $props();

  const CHOICES = ['0', '1', '2', '3', '4', '5'];
  const label = $derived(t.training.logger.reserve(card.rows.indexOf(row) + 1));

  function choose(rir: string) {
    row.rir = row.rir === rir ? '' : rir;
    afterSet(draft, card, row);
  }
</script>

<div role="group" aria-label={label}>
  <span class="small muted" aria-hidden="true">{label}</span>
  {#each CHOICES as rir (rir)}
    <button
      class={['button compact square', { primary: row.rir === rir }]}
      tabindex="-1"
      aria-pressed={row.rir === rir}
      onclick={() => choose(rir)}
    >
      {rir}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-left: auto;
  }
  span {
    margin-right: 4px;
  }
</style>
