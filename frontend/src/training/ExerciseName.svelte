<script lang="ts">
  import { layout } from '../state/layout.svelte';

  let { of }: { of: { exercise_id: string; name: string } } = $props();
</script>

{#if of.exercise_id}
  <button onclick={() => layout.showExercise(of.exercise_id)}>{of.name}</button>
{:else}
  {of.name}
{/if}

<style>
  button {
    border-radius: 4px;
  }
  button:hover {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 2px;
  }
</style>
