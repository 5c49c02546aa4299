<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { PersonalRecord } from '../api/types';
  import { shortDate } from '../i18n/dates';
  import { label, t } from '../i18n/index.svelte';
  import { calendar } from '../state/calendar.svelte';
  import Section from '../ui/Section.svelte';

  let { records }: { records: PersonalRecord[] } = $props();

  const FEW = 8;
  let all = $state(false);
</script>

<Section title={t.progress.records} icon={Trophy} aside={records.length > 1 ? t.progress.newestFirst : undefined}>
  {#if records.length > 0}
    <ul>
      {#each all ? records : records.slice(0, FEW) as record, index (index)}
        <li>
          <span class="name">{record.name}</span>
          <span class="end">{record.set}</span>
          <span class="small muted">{label(t.progress.kinds, record.kind)}</span>
          <span class="end small muted">{shortDate(record.date, calendar.today)}</span>
        </li>
      {/each}
    </ul>
    {#if records.length > FEW}
      <button class="button" aria-expanded={all} onclick={() => (all = !all)}>
        {all ? t.progress.fewer : t.progress.more(records.length - FEW)}
      </button>
    {/if}
  {:else}
    <p class="muted">{t.progress.noRecords}</p>
  {/if}
</Section>

<style>
  ul {
    margin: -8px 0;
  }
  li {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 16px;
    padding: 8px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .name {
    font-weight: 500;
  }
  .end {
    text-align: right;
  }
</style>
