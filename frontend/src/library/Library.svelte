<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { call } from '../api/bridge';
  import type { ExerciseRequest } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { layout } from '../state/layout.svelte';
  import { Query } from '../state/query.svelte';
  import Answered from '../ui/Answered.svelte';
  import Catalogue from './Catalogue.svelte';
  import ExerciseForm from './ExerciseForm.svelte';
  import ExercisePage from './ExercisePage.svelte';
  import { blank, requestFor } from './own';

  const library = new Query(async () => {
    const [exercises, choices] = await Promise.all([call('exercises.list', {}), call('exercises.choices', {})]);
    return { exercises, choices };
  });
  const open = $derived(library.answer?.exercises.find((exercise) => exercise.id === layout.exercise));

  let editing = $state.raw<Required<ExerciseRequest> | null>(null);
  let left = $state<string | null>(null);

  const add = (name: string) => ([left, editing] = [null, blank(name)]);
  const back = () => ([left, layout.exercise] = [layout.exercise, null]);

  async function saved(id: string) {
    await library.load();
    layout.showExercise(id);
    editing = null;
  }
</script>

{#if editing && library.answer}
  <ExerciseForm start={editing} choices={library.answer.choices} onsaved={saved} oncancel={() => (editing = null)} />
{:else if open && library.answer}
  {#key open.id}
    <ExercisePage
      exercise={open}
      library={library.answer.exercises}
      onback={back}
      onedit={() => (editing = requestFor(open))}
    />
  {/key}
{:else}
  <header class="row">
    <h1 class="grow">{t.screens.library}</h1>
    <button class="button" disabled={!library.answer} onclick={() => add('')}><Plus />{t.library.add}</button>
  </header>
  <Answered query={library}>
    {#snippet children({ exercises, choices })}
      <Catalogue {exercises} {choices} returnTo={left} onadd={add} />
    {/snippet}
  </Answered>
{/if}
