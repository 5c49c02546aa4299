<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { change } from '../../state/changes';
  import Dialog from '../../ui/Dialog.svelte';
  import { faultIn, toForm, toSession } from './sessions';
  import SlotTable from './SlotTable.svelte';
  import WithLibrary from './WithLibrary.svelte';

  let { session, restorable, onclose }: { session: Session; restorable: boolean; onclose: () => void } = $props();
  let form = $state(untrack(() => toForm(session)));
  let error = $state('');
  const words = $derived(t.training.routine);

  async function send(edited: Session, done: string) {
    if (await change('plan.edit', edited, done, (why) => (error = why))) onclose();
  }

  function save() {
    error = faultIn([form]);
    if (!error) send(toSession(form), t.meal.changed(session.name));
  }
</script>

<Dialog title={words.editTitle(session.name)} {error} {onclose}>
  <p class="muted">{words.lead}</p>
  <WithLibrary>
    {#snippet children(library)}<SlotTable bind:slots={form.slots} {library} />{/snippet}
  </WithLibrary>
  {#snippet footer()}
    {#if restorable}
      <button class="button quiet" onclick={() => send({ ...session, exercises: [] }, words.restored(session.name))}>
        {words.restore}
      </button>
    {/if}
    <span class="grow"></span>
    <button class="button quiet" onclick={onclose}>{t.common.cancel}</button>
    <button class="button primary" onclick={save}>{t.common.save}</button>
  {/snippet}
</Dialog>
