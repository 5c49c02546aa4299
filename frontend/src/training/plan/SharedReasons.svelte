<script lang="ts">
  import { t } from '../../i18n/index.svelte';

  let { shared }: { shared: { text: string; names: string[] }[] } = $props();
</script>

{#each shared as { text, names }, index (index)}
  <li class="small muted"><span>{t.training.plan.sharedWhy(names)}</span>{text}</li>
{/each}

<style>
  span {
    color: var(--text);
  }
</style>
