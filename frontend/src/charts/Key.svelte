<!-- One entry of a chart's legend. -->
<script lang="ts">
  let { shape, label }: { shape: 'dot' | 'diamond' | 'band' | 'hollow'; label: string } = $props();
</script>

<span class="key"><span class={['swatch', shape]}></span>{label}</span>

<style>
  .key {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }
  .swatch {
    flex: none;
    width: 7px;
    height: 7px;
  }
  .dot {
    border-radius: 50%;
    background: var(--accent);
  }
  .diamond {
    background: var(--caution);
    transform: rotate(45deg);
  }
  .band {
    width: 16px;
    height: 10px;
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .hollow {
    height: 11px;
    border: 1px solid var(--accent);
  }
</style>
