<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../i18n/index.svelte';
  import { unitName } from '../i18n/numbers';
  import IconButton from '../ui/IconButton.svelte';
  import { onEnter } from '../ui/input';
  import SetKind from './SetKind.svelte';
  import type { Column, SetRow } from './sets';

  let {
    rows = $bindable(),
    columns,
    onsubmit,
  }: { rows: SetRow[]; columns: Column[]; onsubmit: () => unknown } = $props();
</script>

<table>
  <thead>
    <tr class="small muted nowrap">
      <th>{t.workout.set}</th>
      {#each columns as column (column)}<th>{t.workout[column]}</th>{/each}
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (row)}
      <tr>
        <td><SetKind bind:kind={row.kind} set={index + 1} /></td>
        {#each columns as column (column)}
          <td class="cell {column}">
            <input
              class="input"
              inputmode="decimal"
              aria-label={t.workout.cell(t.workout[column], index + 1)}
              placeholder={column === 'time' ? t.workout.timeExample : ''}
              bind:value={row[column]}
              onkeydown={onEnter(onsubmit)}
            />
            {#if column === 'weight'}<span class="small muted">{unitName(row.unit)}</span>{/if}
          </td>
        {/each}
        <td>
          <IconButton
            icon={X}
            label={t.workout.removeSet(index + 1)}
            compact
            disabled={rows.length === 1}
            onclick={() => rows.splice(index, 1)}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    width: 1px;
    padding: 2px 4px 2px 0;
    font-weight: 400;
    text-align: left;
  }
  .cell {
    position: relative;
    width: 24%;
  }
  .weight {
    width: 32%;
  }
  .cell input {
    height: 28px;
  }
  .cell span {
    position: absolute;
    top: 8px;
    right: 12px;
    pointer-events: none;
  }
</style>
