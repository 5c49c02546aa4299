<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Exercise } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { matching, nameOf } from '../../records/exercises';
  import IconButton from '../../ui/IconButton.svelte';
  import Search from '../../ui/Search.svelte';
  import { move } from '../lists';
  import Reorder from '../Reorder.svelte';
  import type { SessionForm } from './sessions';

  let { slots = $bindable(), library }: { slots: SessionForm['slots']; library: Exercise[] } = $props();

  const words = $derived(t.training.routine);
  const unused = $derived(library.filter(({ id }) => !slots.some((slot) => slot.id === id)));
</script>

<div class="stack">
  {#if slots.length > 0}
    <div class="slot small muted" aria-hidden="true">
      <span>{words.exercise}</span><span>{words.sets}</span><span>{words.reps}</span>
    </div>
  {/if}
  {#each slots as slot, index (slot)}
    {const exercise = $derived(library.find(({ id }) => id === slot.id))}
    {const name = $derived(exercise ? nameOf(exercise) : slot.id)}
    {const timed = $derived(exercise && exercise.measure !== 'reps')}
    <div class="slot">
      <span>{name}</span>
      <input
        class="input"
        inputmode="numeric"
        aria-label={words.of(words.sets, name)}
        placeholder={words.auto}
        bind:value={slot.sets}
      />
      <input
        class="input"
        inputmode="numeric"
        aria-label={words.of(timed ? words.seconds : words.reps, name)}
        placeholder={words.auto}
        bind:value={slot.reps}
      />
      <span class="small muted">{timed ? words.secondsUnit : ''}</span>
      <Reorder {name} {index} count={slots.length} onmove={(to) => move(slots, index, to)} />
      <IconButton icon={X} label={t.training.remove(name)} compact onclick={() => slots.splice(index, 1)} />
    </div>
  {/each}
  <Search
    label={t.training.addExercise}
    find={(query) => Promise.resolve(matching(unused, query))}
    onpick={({ id }) => slots.push({ id, sets: '', reps: '' })}
  />
</div>

<style>
  .slot {
    display: grid;
    grid-template-columns: 1fr 56px 56px 14px 48px 24px;
    align-items: center;
    gap: 4px;
    margin-bottom: -4px;
  }
  .slot:nth-last-child(2) {
    margin-bottom: 0;
  }
  input {
    height: 28px;
  }
</style>
