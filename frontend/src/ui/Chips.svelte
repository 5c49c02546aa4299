<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    chosen: string[];
    options: { value: string; label: string }[];
    ontoggle: (value: string, on: boolean) => unknown;
    error?: string;
    /** A button before the options that chooses several of them. */
    shortcut?: { label: string; run: () => unknown };
  }
  let { label, chosen, options, ontoggle, error, shortcut }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <span class="label" aria-hidden="true">{label}</span>
  <div class="chips">
    {#if shortcut}<button type="button" class="shortcut" onclick={shortcut.run}><Plus />{shortcut.label}</button>{/if}
    {#each options as option (option.value)}
      {const on = $derived(chosen.includes(option.value))}
      <button type="button" aria-pressed={on} onclick={() => ontoggle(option.value, !on)}>
        {#if on}<Check />{/if}{option.label}
      </button>
    {/each}
  </div>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</div>

<style>
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 28px;
    padding: 0 14px;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    font-size: 13px;
  }
  button:hover {
    background: var(--hover);
  }
  /* The tick takes the padding's room, so that the row does not shift under the pointer. */
  button[aria-pressed='true'] {
    padding: 0 8px 0 6px;
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .shortcut {
    padding-left: 10px;
    border-style: dashed;
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 500;
  }
  button :global(svg.lucide) {
    width: 12px;
  }
</style>
