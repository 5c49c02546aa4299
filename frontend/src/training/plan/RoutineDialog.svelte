<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { Session } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import { change } from '../../state/changes';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { move } from '../lists';
  import Reorder from '../Reorder.svelte';
  import { emptyForm, faultIn, toForm, toSession } from './sessions';
  import SlotTable from './SlotTable.svelte';
  import WithLibrary from './WithLibrary.svelte';

  let { sessions, onclose }: { sessions: Session[]; onclose: () => void } = $props();
  let forms = $state(untrack(() => sessions.map(toForm)));
  let error = $state('');

  const words = $derived(t.training.routine);
  const blank = $derived(forms.every(({ slots }) => slots.length === 0));

  async function save() {
    error = faultIn(forms);
    if (error) return;
    if (await change('plan.routine', { sessions: forms.map(toSession) }, words.saved, (why) => (error = why)))
      onclose();
  }
</script>

<Dialog title={words.title} width="600px" {error} {onclose}>
  <p class="muted">{words.ownLead} {words.lead}</p>
  <WithLibrary>
    {#snippet children(library)}
      {#each forms as form, index (form)}
        {const name = $derived(form.name || words.numbered(index + 1))}
        <div class="card padded stack" role="group" aria-label={name}>
          <div class="row">
            <input class="input" aria-label={words.name} placeholder={name} bind:value={form.name} />
            <Reorder {name} {index} count={forms.length} onmove={(to) => move(forms, index, to)} />
            <IconButton icon={Trash2} label={t.training.remove(name)} compact onclick={() => forms.splice(index, 1)} />
          </div>
          <SlotTable bind:slots={form.slots} {library} />
        </div>
      {/each}
      <div><button class="button" onclick={() => forms.push(emptyForm())}><Plus />{words.add}</button></div>
    {/snippet}
  </WithLibrary>
  {#snippet footer()}
    <button class="button quiet" onclick={() => (forms = blank ? sessions.map(toForm) : [emptyForm()])}>
      {blank ? words.current : words.clear}
    </button>
    <span class="grow"></span>
    <button class="button quiet" onclick={onclose}>{t.common.cancel}</button>
    <button class="button primary" onclick={save}>{t.common.save}</button>
  {/snippet}
</Dialog>

<style>
  input {
    font-weight: 600;
  }
</style>
