<!-- Shows a query's answer, or that it is on its way, or why it failed. -->
<script lang="ts" generics="Answer">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import type { Query } from '../state/query.svelte';

  let { query, children }: { query: Query<Answer>; children: Snippet<[Answer]> } = $props();
</script>

{#if query.error}
  <div class="card padded row" role="alert">
    <CircleAlert color="var(--danger)" />
    <span class="grow">{query.error}</span>
    <button class="button" onclick={query.load}>{t.progress.retry}</button>
  </div>
{:else if query.answer === undefined}
  <p class="muted">{t.progress.loading}</p>
{:else}
  {@render children(query.answer)}
{/if}

<style>
  /* Most answers come at once, and the words would only flicker. */
  p {
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
