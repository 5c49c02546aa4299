<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { MUSCLES, OUTLINE } from './body';
  import { listed } from './words';

  let { primary, secondary }: { primary: string[]; secondary: string[] } = $props();

  const stripes = $props.id();
  const fills = { primary: 'var(--accent)', secondary: `url(#${stripes})` };
  const fill = (muscle: string) =>
    primary.includes(muscle) ? fills.primary : secondary.includes(muscle) ? fills.secondary : 'var(--line-strong)';
</script>

<div class="map">
  <svg viewBox="-92 0 372 424" role="img" aria-label={t.library.map}>
    <pattern id={stripes} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="5" height="5" fill="var(--accent-soft)" />
      <rect width="1.4" height="5" fill="var(--accent)" />
    </pattern>
    {#each ['front', 'back'] as const as side, place (side)}
      {#each [1, -1] as flip (flip)}
        <g transform="translate({place * 188}) scale({flip} 1)">
          <path d={OUTLINE} fill="var(--line)" />
          {#each Object.entries(MUSCLES[side]) as [muscle, d] (muscle)}
            <path {d} fill={fill(muscle)} class={{ edged: secondary.includes(muscle) }} />
          {/each}
        </g>
      {/each}
      <text x={place * 188} y="420">{t.library.sides[side]}</text>
    {/each}
  </svg>
  <dl class="stack">
    {#each [['primary', primary], ['secondary', secondary]] as const as [role, muscles] (role)}
      {#if muscles.length > 0}
        <div>
          <dt class="row small muted">
            <svg class="swatch" viewBox="0 0 18 18" aria-hidden="true">
              <rect width="18" height="18" rx="4" fill={fills[role]} />
            </svg>
            {t.library[role]}
          </dt>
          <dd>{listed(t.muscles, muscles)}</dd>
        </div>
      {/if}
    {/each}
  </dl>
</div>

<style>
  .map {
    display: contents;
  }
  svg[role] {
    grid-row: span 2;
    width: 100%;
  }
  .edged {
    stroke: var(--accent);
    stroke-width: 0.6;
  }
  text {
    fill: var(--muted);
    font-size: 17px;
    text-anchor: middle;
  }
  dt {
    gap: 6px;
  }
  dd {
    font-weight: 500;
  }
  .swatch {
    width: 12px;
    height: 12px;
  }
</style>
