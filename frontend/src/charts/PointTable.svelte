<!-- A chart's legend, and its points as a table on request. -->
<script lang="ts">
  import Table from '@lucide/svelte/icons/table-2';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import type { Point } from './series';

  let {
    label,
    points,
    when,
    legend,
  }: { label: string; points: Point[]; when: (day: string) => string; legend?: Snippet } = $props();
  let open = $state(false);
</script>

<div class="row">
  <div class="legend grow small muted">{@render legend?.()}</div>
  <button class="button quiet compact" aria-expanded={open} onclick={() => (open = !open)}>
    <Table />{t.progress.table}
  </button>
</div>
{#if open}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
  <div class="scroll" role="group" aria-label={t.progress.table} tabindex="0">
    <table class="small" aria-label={label}>
      <tbody>
        {#each points.toReversed() as point (point.day)}
          <tr>
            <th scope="row" class="muted nowrap">{when(point.day)}</th>
            <td class="nowrap"><strong>{point.text}</strong></td>
            <td class="detail muted">
              {point.detail}
              {#if point.mark}<span class="badge caution">{point.mark}</span>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }
  .scroll {
    max-height: 208px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr + tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 4px 8px;
    font-weight: 400;
    text-align: left;
    vertical-align: top;
  }
  .detail {
    width: 100%;
  }
</style>
