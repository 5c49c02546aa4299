<script lang="ts">
  import DraftForm from './DraftForm.svelte';
  import { logger } from './logger.svelte';
  import Saved from './Saved.svelte';
  import Start from './Start.svelte';
</script>

{#if logger.draft}
  <DraftForm bind:draft={logger.draft} />
{:else if logger.finished}
  <Saved finished={logger.finished} />
{:else}
  <Start />
{/if}
