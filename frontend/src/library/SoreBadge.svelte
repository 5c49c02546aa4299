<script lang="ts">
  import type { Exercise } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { strained } from './fit';
  import { listed } from './words';

  let { exercise }: { exercise: Exercise } = $props();
  const joints = $derived(strained(exercise));
</script>

{#if joints.length > 0}
  <span class="badge caution">{t.library.stresses(listed(t.joints, joints))}</span>
{/if}

<style>
  span {
    white-space: normal;
  }
</style>
