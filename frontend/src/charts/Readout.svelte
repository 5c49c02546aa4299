<!-- The point under the crosshair. It keeps to one line, so that the chart below does not move. -->
<script lang="ts">
  import type { Point } from './series';

  let { when, point }: { when: string; point?: Point } = $props();
</script>

<p class="row small nowrap" aria-hidden="true">
  <span class="muted">{when}</span>
  <strong>{point?.text ?? '–'}</strong>
  {#if point?.mark}<span class="badge caution">{point.mark}</span>{/if}
  <span class="grow muted">{point?.detail}</span>
</p>

<style>
  p {
    height: 18px;
  }
  .grow {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
