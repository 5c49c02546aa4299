<script lang="ts">
  import { untrack } from 'svelte';
  import type { Card, Draft, Row } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { unitName } from '../../i18n/numbers';
  import { fieldsOf, type Field } from './cards';
  import SetLine from './SetLine.svelte';

  interface Props {
    draft: Draft;
    card: Card;
    onadvance: (row: Row, field: string) => void;
    ontouch: (row: Row) => void;
  }
  let { draft, card, onadvance, ontouch }: Props = $props();

  // Fixed at the start, so that a column does not vanish when its last figure is being retyped.
  const fields = untrack(() => fieldsOf(card));
  const { columns, units: names } = $derived(t.training.logger);
  const units: Partial<Record<Field, string>> = $derived({
    weight: unitName(draft.unit),
    time: card.cardio ? names.min : names.s,
    distance: card.cardio ? names.km : names.m,
  });
</script>

<table>
  <thead>
    <tr class="muted nowrap">
      <th class="set">{t.workout.set}</th>
      <th class="previous">{columns.previous}</th>
      <th class="target">{columns.target}</th>
      {#each fields as field (field)}<th class={field}>{columns[field]} {units[field] ?? ''}</th>{/each}
      <th class="done">{columns.done}</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each card.rows as row, index (row)}<SetLine
        {draft}
        {card}
        {row}
        set={index + 1}
        {fields}
        {onadvance}
        {ontouch}
      />{/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0 2px 2px;
    font-size: 11px;
    font-weight: 500;
  }
  .set,
  .done {
    width: 38px;
  }
  .previous,
  .target {
    padding-left: 6px;
    text-align: left;
  }
  .previous {
    width: 16%;
  }
  .weight,
  .time {
    width: 15%;
  }
  .distance {
    width: 17%;
  }
  .reps,
  .rir {
    width: 10.5%;
  }
  td {
    width: 24px;
  }
</style>
