<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onEnter } from '../../ui/input';

  let {
    label,
    done,
    ontoggle,
    onenter,
  }: { label: string; done: boolean; ontoggle: (done: boolean) => void; onenter: () => void } = $props();
</script>

<span class={{ done }}>
  <input
    type="checkbox"
    name="done"
    aria-label={label}
    checked={done}
    onchange={(event) => ontoggle(event.currentTarget.checked)}
    onkeydown={onEnter(onenter)}
  />
  {#if done}<Check strokeWidth={3} />{/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    margin: auto;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
  }
  span:hover {
    border-color: var(--accent);
  }
  span:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .done {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
    scroll-margin: 160px 0 120px;
  }
</style>
