<script lang="ts">
  import { options, t } from '../i18n/index.svelte';
  import { account } from '../state/account.svelte';
  import { layout } from '../state/layout.svelte';
  import Select from '../ui/Select.svelte';
  import { filters } from './filters.svelte';

  let { choices, count }: { choices: Record<string, string[]>; count: number } = $props();

  const tables = $derived({
    muscles: t.muscles,
    equipment: t.equipment,
    pattern: t.library.patterns,
    difficulty: t.library.levels,
  });
</script>

<div class="selects">
  {#each ['muscles', 'equipment', 'pattern', 'difficulty'] as const as field (field)}
    <div class={{ set: filters.by[field] }}>
      <Select
        label={t.library.fields[field]}
        value={filters.by[field]}
        options={[{ value: '', label: t.library.any[field] }, ...options(tables[field], choices[field])]}
        onchange={(value) => (filters.by[field] = value)}
      />
    </div>
  {/each}
</div>
<div class="switches row">
  <label class="row"><input type="checkbox" bind:checked={filters.by.doable} />{t.library.doable}</label>
  <label class="row"><input type="checkbox" bind:checked={filters.by.own} />{t.library.mine}</label>
  <span class="count grow small muted nowrap" aria-live="polite">{t.library.count(count)}</span>
  {#if filters.active}<button class="link small" onclick={filters.clear}>{t.library.clear}</button>{/if}
</div>
{#if filters.by.doable && account.profile?.equipment.length === 0}
  <p class="small muted">
    {t.library.noEquipment}
    <button class="link" onclick={() => (layout.screen = 'settings')}>{t.library.addEquipment}</button>
  </p>
{/if}

<style>
  .selects {
    display: grid;
    grid-template-columns: minmax(0, 1.1fr) minmax(0, 1.3fr) repeat(2, minmax(0, 1fr));
    gap: 8px;
    font-size: 13px;
  }
  @container (max-width: 440px) {
    .selects {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .set :global(.select) {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 600;
  }
  .switches {
    flex-wrap: wrap;
    gap: 0 16px;
  }
  label {
    gap: 6px;
    height: 28px;
    font-size: 13px;
    cursor: pointer;
  }
  .count {
    min-width: auto;
    text-align: right;
  }
</style>
