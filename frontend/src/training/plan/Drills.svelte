<script lang="ts">
  import type { Drill } from '../../api/types';
  import ExerciseName from '../ExerciseName.svelte';
  import Part from './Part.svelte';

  let { title, drills }: { title: string; drills: Drill[] } = $props();
</script>

{#if drills.length > 0}
  <Part {title}>
    {#each drills as drill, index (index)}
      <li>
        <div class="row">
          <span class="grow"><ExerciseName of={drill} /></span>
          <span class="nowrap">{drill.dose}</span>
        </div>
        <p class="small muted">{drill.cue}</p>
      </li>
    {/each}
  </Part>
{/if}

<style>
  li {
    font-size: 13px;
  }
</style>
