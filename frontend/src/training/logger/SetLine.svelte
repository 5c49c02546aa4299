<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Card, Draft, Row } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import SetKind from '../../records/SetKind.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { onEnter } from '../../ui/input';
  import { afterSet, tick } from './advice.svelte';
  import { unreadable, type Field } from './cards';
  import { goTo, lineOf } from './cursor';
  import { removeRow } from './edits';
  import Tick from './Tick.svelte';

  interface Props {
    draft: Draft;
    card: Card;
    row: Row;
    set: number;
    fields: Field[];
    onadvance: (row: Row, field: string) => void;
    ontouch: (row: Row) => void;
  }
  let { draft, card, row, set, fields, onadvance, ontouch }: Props = $props();
  const { columns } = $derived(t.training.logger);

  function enter(from: string) {
    const bad = fields.find((field) => unreadable(row, field));
    if (bad) return goTo(row, bad);
    tick(draft, card, row);
    onadvance(row, from);
  }

  // WebKit does not focus a checkbox that is clicked.
  function toggle(done: boolean) {
    ontouch(row);
    if (done) tick(draft, card, row);
    else row.done = false;
  }
</script>

<tr class={{ done: row.done }} onfocusin={() => ontouch(row)} {@attach lineOf(row)}>
  <td><SetKind bind:kind={row.kind} {set} /></td>
  <td class="text small muted">{row.previous || '–'}</td>
  <td class="text small muted">{row.target || '–'}</td>
  {#each fields as field (field)}
    <td>
      <input
        class="input"
        name={field}
        inputmode="decimal"
        autocomplete="off"
        placeholder="–"
        aria-label={t.workout.cell(columns[field], set)}
        aria-invalid={unreadable(row, field)}
        title={unreadable(row, field) ? t.common.notANumber : undefined}
        bind:value={row[field]}
        onfocus={(event) => event.currentTarget.select()}
        onchange={() => field === 'rir' && afterSet(draft, card, row)}
        onkeydown={onEnter(() => enter(field))}
      />
    </td>
  {/each}
  <td>
    <Tick label={t.workout.cell(columns.done, set)} done={row.done} ontoggle={toggle} onenter={() => enter('done')} />
  </td>
  <td class="last">
    <IconButton icon={X} label={t.workout.removeSet(set)} compact onclick={() => removeRow(card, row)} />
  </td>
</tr>

<style>
  td {
    padding: 3px 2px;
  }
  .done td {
    background: var(--accent-soft);
  }
  .text {
    padding-left: 6px;
    line-height: 14px;
  }
  .last {
    padding: 0;
    line-height: 0;
  }
  input {
    height: 28px;
    padding: 0 2px;
    border-radius: 6px;
    font-weight: 600;
    text-align: center;
    scroll-margin: 160px 0 120px;
  }
  .done input:not(:focus) {
    border-color: transparent;
    background: none;
  }
  input[aria-invalid='true'] {
    color: var(--danger);
    text-decoration: underline wavy;
  }
</style>
