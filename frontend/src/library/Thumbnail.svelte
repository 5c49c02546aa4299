<!-- A close-up of an exercise's primary muscles. The row beside it names them. -->
<script lang="ts">
  import { CLOSE_UPS, MUSCLES, OUTLINE } from './body';

  let { muscles }: { muscles: string[] } = $props();

  const [side, middle] = $derived(CLOSE_UPS[muscles[0] ?? ''] ?? (['front', 92] as const));
  const worked = $derived(muscles.map((muscle) => MUSCLES[side][muscle] ?? '').join(''));
</script>

<svg viewBox="-86 {middle - 86} 172 172" aria-hidden="true">
  {#each [1, -1] as flip (flip)}
    <path d={OUTLINE} transform="scale({flip} 1)" fill="var(--line-strong)" />
    <path d={worked} transform="scale({flip} 1)" fill="var(--accent)" />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 36px;
    height: 36px;
    border-radius: 8px;
    background: var(--sunken);
  }
</style>
