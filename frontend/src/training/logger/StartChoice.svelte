<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  let { title, exercises, onclick }: { title: string; exercises: { name: string }[]; onclick: () => unknown } =
    $props();
</script>

<button class="card row" {onclick}>
  <span class="grow">
    <strong>{title}</strong>
    <span class="names small muted nowrap">{exercises.map(({ name }) => name).join(' · ')}</span>
  </span>
  <ChevronRight color="var(--muted)" />
</button>

<style>
  button {
    padding: 10px 12px 10px 16px;
  }
  button:hover {
    border-color: var(--accent);
  }
  .names {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
