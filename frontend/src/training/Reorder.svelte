<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { tick } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import IconButton from '../ui/IconButton.svelte';

  let { name, index, count, onmove }: { name: string; index: number; count: number; onmove: (to: number) => void } =
    $props();

  // Moving an element drops its focus, and a button at the end of its travel cannot take it back.
  async function step({ currentTarget: button }: { currentTarget: HTMLButtonElement }, by: number) {
    onmove(index + by);
    await tick();
    (button.disabled ? button.parentElement?.querySelector<HTMLElement>(':enabled') : button)?.focus();
  }
</script>

<span>
  <IconButton
    icon={ArrowUp}
    label={t.training.moveUp(name)}
    compact
    disabled={index === 0}
    onclick={(event) => step(event, -1)}
  />
  <IconButton
    icon={ArrowDown}
    label={t.training.moveDown(name)}
    compact
    disabled={index === count - 1}
    onclick={(event) => step(event, 1)}
  />
</span>

<style>
  span {
    display: flex;
  }
</style>
