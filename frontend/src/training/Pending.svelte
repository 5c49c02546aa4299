<!-- Stands in for something that is loading, or that failed to. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';

  let { error, retry }: { error: string; retry: () => unknown } = $props();
</script>

{#if error}
  <div class="row">
    <p class="grow error" role="alert">{error}</p>
    <button class="button" onclick={retry}>{t.training.retry}</button>
  </div>
{:else}
  <p class="muted">{t.training.loading}</p>
{/if}
