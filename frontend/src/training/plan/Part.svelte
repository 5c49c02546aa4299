<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<div>
  <h3 class="label">{title}</h3>
  <ul class="stack">{@render children()}</ul>
</div>

<style>
  div {
    padding: 12px 16px;
    border-top: 1px solid var(--line);
  }
  h3 {
    margin-bottom: 6px;
  }
</style>
