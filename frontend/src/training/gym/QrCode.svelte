<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import { encode } from 'uqr';
  import { t } from '../../i18n/index.svelte';

  let { text }: { text: string } = $props();

  // The dialog's own height around the code, and the most that leaves room for the text beside it.
  const FRAME_PX = 192;
  const WIDEST_PX = 520;
  const QUIET_ZONE = 4; // modules, from ISO/IEC 18004

  const room = $derived(Math.min((innerHeight.current ?? 0) - FRAME_PX, WIDEST_PX));
  const code = $derived.by(() => {
    try {
      // A screen does not smudge, so the least error correction buys the largest modules.
      return encode(text, { ecc: 'L', border: QUIET_ZONE });
    } catch {
      return null; // more than a code can hold
    }
  });
  const path = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <!-- Whole pixels a module, and black on white in either theme, for a camera to read. -->
  {const side = $derived(Math.max(Math.floor(room / code.size), 2) * code.size)}
  <svg
    role="img"
    aria-label={t.training.gym.code}
    width={side}
    height={side}
    viewBox="0 0 {code.size} {code.size}"
    shape-rendering="crispEdges"
  >
    <rect width={code.size} height={code.size} fill="#fff" />
    <path d={path} fill="#000" />
  </svg>
  <p class="small muted">{t.training.gym.scan}</p>
{:else}
  <p class="muted">{t.training.gym.tooLong}</p>
{/if}

<style>
  svg {
    flex: none;
    border-radius: 8px;
  }
  p {
    max-width: 360px;
  }
</style>
