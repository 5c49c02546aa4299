<script lang="ts">
  import { call } from '../../api/bridge';
  import type { Plates } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { figure, parseFigure, unitName } from '../../i18n/numbers';
  import { latest } from '../../state/latest';

  let { weight, unit }: { weight: string; unit: string } = $props();
  let plates = $state.raw<Plates | null>(null);

  const words = $derived(t.training.logger);
  const value = $derived(parseFigure(weight));
  const written = (amount: number) => `${figure(amount, 2)} ${unitName(unit)}`;
  const newest = latest();

  // A weight that is refused, as one half typed may be, has no plates to show.
  $effect(() => {
    const answer = value ? call('logger.plates', { value, unit }).catch(() => null) : Promise.resolve(null);
    newest(answer, (found) => (plates = found));
  });
</script>

<p class="small muted">
  {#if plates && plates.short < 0}
    {words.belowBar(written(plates.bar))}
  {:else if plates}
    {#if plates.side.length > 0}
      {words.plates}
      {#each plates.side as plate, index (index)}<strong>{figure(plate, 2)}</strong>{/each}
    {:else}
      <strong>{words.barOnly}</strong>
    {/if}
    <span>{words.bar(written(plates.bar))}</span>
    {#if plates.short > 0}<span class="badge caution">{words.short(written(plates.short))}</span>{/if}
  {/if}
</p>

<style>
  p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
    min-width: 120px;
  }
  strong {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--hover);
    color: var(--text);
    line-height: 20px;
  }
</style>
