<script lang="ts">
  import { call, messageOf } from '../../api/bridge';
  import type { Prescribed } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { exerciseFinder } from '../../records/exercises';
  import { change } from '../../state/changes';
  import Dialog from '../../ui/Dialog.svelte';
  import Search, { type Match } from '../../ui/Search.svelte';

  let { lift, onclose }: { lift: Prescribed; onclose: () => void } = $props();
  let error = $state('');

  const words = $derived(t.training.swap);
  const find = exerciseFinder();

  async function swap(to?: Match) {
    const done = to ? words.swapped(lift.name, to.name) : words.dropped(lift.name);
    if (await change('plan.swap', { from: lift.exercise_id, to: to?.id }, done, (why) => (error = why))) onclose();
  }
</script>

<Dialog title={words.title(lift.name)} {error} {onclose}>
  {#await call('plan.substitutes', { id: lift.exercise_id })}
    <p class="muted">{t.training.loading}</p>
  {:then substitutes}
    <ul>
      {#each substitutes as { exercise_id: id, name, reason } (id)}
        <li>
          <button onclick={() => swap({ id, name })}>
            <strong>{name}</strong> <span class="small muted">{reason}</span>
          </button>
        </li>
      {:else}
        <li class="muted">{words.none}</li>
      {/each}
    </ul>
  {:catch failure}
    <p class="error" role="alert">{messageOf(failure)}</p>
  {/await}
  <Search label={words.search} {find} onpick={swap} />
  {#snippet footer()}
    <span class="grow small muted">{words.lead}</span>
    <button class="button" onclick={() => swap()}>{words.drop}</button>
  {/snippet}
</Dialog>

<style>
  li button {
    display: grid;
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding: 6px 8px;
    border-radius: 8px;
  }
  li button:hover {
    background: var(--hover);
  }
</style>
