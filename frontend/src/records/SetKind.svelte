<!-- A set's number, or the mark of its kind, over a native select that changes the kind. -->
<script lang="ts">
  import { label, options, t } from '../i18n/index.svelte';

  let { kind = $bindable(), set }: { kind: string; set: number } = $props();
</script>

<span class={['kind', kind]} title={kind ? label(t.workout.kinds, kind) : t.workout.kind}>
  <span aria-hidden="true">
    {set}{#if kind}<b>{label(t.workout.kindMarks, kind)}</b>{/if}
  </span>
  <select aria-label={t.workout.cell(t.workout.kind, set)} bind:value={kind}>
    <option value="">{t.workout.ordinary}</option>
    {#each options(t.workout.kinds) as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
</span>

<style>
  .kind {
    position: relative;
    display: grid;
    place-items: center;
    width: 34px;
    height: 28px;
    border-radius: 6px;
    background: var(--hover);
    color: var(--text);
    font-size: 12px;
    font-weight: 500;
    white-space: nowrap;
  }
  .kind:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .warmup {
    background: var(--caution-soft);
    color: var(--caution);
  }
  b {
    margin-left: 2px;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    appearance: none;
    background: var(--surface);
    color: var(--text);
    opacity: 0;
    cursor: pointer;
  }
</style>
