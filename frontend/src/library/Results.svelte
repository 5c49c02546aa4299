<!-- The list is one stop for Tab, and the arrows move within it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Exercise } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { layout } from '../state/layout.svelte';
  import SoreBadge from './SoreBadge.svelte';
  import Thumbnail from './Thumbnail.svelte';
  import { listed, said } from './words';

  let { exercises, returnTo }: { exercises: Exercise[]; returnTo: string | null } = $props();

  let list = $state<HTMLElement>();
  let focused = $state('');
  const place = (id: string | null) => exercises.findIndex((exercise) => exercise.id === id);
  const stop = $derived(Math.max(0, place(focused)));

  export const focusRow = (index: number) => list?.querySelectorAll('button')[index]?.focus();

  onMount(() => focusRow(place(returnTo)));

  function onkeydown(event: KeyboardEvent) {
    const moves = { ArrowUp: stop - 1, ArrowDown: stop + 1, Home: 0, End: exercises.length - 1 };
    const to = (moves as Partial<Record<string, number>>)[event.key];
    if (to === undefined) return;
    event.preventDefault();
    focusRow(to);
  }
</script>

<ul class="card" aria-label={t.library.exercises} bind:this={list}>
  {#each exercises as exercise, index (exercise.id)}
    <li>
      <button
        class="row"
        tabindex={index === stop ? 0 : -1}
        onclick={() => layout.showExercise(exercise.id)}
        onfocus={() => (focused = exercise.id)}
        {onkeydown}
      >
        <Thumbnail muscles={exercise.primary_muscles} />
        <span class="words grow">
          <span class="name">{said(exercise.name)}</span>
          <span class="small muted">
            {listed(t.muscles, exercise.primary_muscles)} · {listed(t.equipment, exercise.equipment)}
          </span>
        </span>
        <span class="badges">
          <SoreBadge {exercise} />
          {#if exercise.own}<span class="badge">{t.library.yours}</span>{/if}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    overflow: hidden;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    gap: 12px;
    width: 100%;
    padding: 8px 16px 8px 12px;
  }
  button:hover {
    background: var(--hover);
  }
  button:focus-visible {
    border-radius: 11px;
    outline-offset: -2px;
  }
  .words {
    display: grid;
  }
  .name {
    font-weight: 500;
  }
  .badges {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 4px;
    max-width: 40%;
  }
</style>
