<!-- Fetches the library, which names the exercises of a session. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { call, messageOf } from '../../api/bridge';
  import type { Exercise } from '../../api/types';
  import { t } from '../../i18n/index.svelte';

  let { children }: { children: Snippet<[Exercise[]]> } = $props();
</script>

{#await call('exercises.list', {})}
  <p class="muted">{t.training.loading}</p>
{:then library}
  {@render children(library)}
{:catch error}
  <p class="error" role="alert">{messageOf(error)}</p>
{/await}
