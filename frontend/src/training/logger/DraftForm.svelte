<script lang="ts">
  import type { Draft, Row } from '../../api/types';
  import { options, t } from '../../i18n/index.svelte';
  import { exerciseFinder } from '../../records/exercises';
  import { toasts } from '../../state/toasts.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Search from '../../ui/Search.svelte';
  import { following } from './cards';
  import { goTo } from './cursor';
  import Doubts from './Doubts.svelte';
  import DraftBar from './DraftBar.svelte';
  import { addCard } from './edits';
  import ExerciseCard from './ExerciseCard.svelte';
  import { logger } from './logger.svelte';

  let { draft = $bindable() }: { draft: Draft } = $props();
  let finish: HTMLButtonElement | undefined = $state();

  const words = $derived(t.training.logger);
  const find = exerciseFinder();

  function advance(row: Row, field: string) {
    const next = following(draft.cards, row);
    if (next) goTo(next, field);
    else finish?.focus();
  }
</script>

<DraftBar bind:draft />
{#each draft.cards as card, index (card)}
  <ExerciseCard {draft} {card} {index} onadvance={advance} />
{:else}
  <p class="vacant muted">{words.noCards}</p>
{/each}
<Search label={t.training.addExercise} {find} onpick={({ id }) => addCard(draft, id).catch(toasts.fail)} />
<div class="card padded stack loose">
  <Chips
    label={words.felt}
    chosen={[String(draft.rpe)]}
    options={options(words.feelings)}
    ontoggle={(rpe, on) => (draft.rpe = on ? Number(rpe) : 0)}
  />
  <textarea
    class="input"
    rows="2"
    aria-label={words.workoutNote}
    placeholder={words.workoutNote}
    bind:value={draft.note}></textarea>
  <div class="row">
    <p class="grow small muted">{words.keys}</p>
    <button class="button primary" bind:this={finish} onclick={() => logger.finish()}>{words.finish}</button>
  </div>
</div>
{#if logger.doubts.length > 0}<Doubts />{/if}

<style>
  textarea {
    height: auto;
    padding: 6px 8px;
    resize: vertical;
  }
</style>
