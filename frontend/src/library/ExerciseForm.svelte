<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../api/bridge';
  import type { ExerciseRequest } from '../api/types';
  import { options, t } from '../i18n/index.svelte';
  import Chips from '../ui/Chips.svelte';
  import Field from '../ui/Field.svelte';
  import { focus, onEnter } from '../ui/input';
  import Select from '../ui/Select.svelte';
  import { save } from './own';

  interface Props {
    start: Required<ExerciseRequest>;
    choices: Record<string, string[]>;
    onsaved: (id: string) => Promise<void>;
    oncancel: () => unknown;
  }
  let { start, choices, onsaved, oncancel }: Props = $props();

  type List = 'primary_muscles' | 'secondary_muscles' | 'equipment' | 'joints';

  // Copied once, so that a reload does not wipe what is being typed.
  const draft = $state(untrack(() => ({ ...start })));
  let error = $state('');
  let saving = false;
  const names = $derived(t.library.fields);

  function toggle(field: List, value: string, on: boolean) {
    // A muscle is primary or secondary, never both.
    const lists: List[] = field.endsWith('muscles') ? ['primary_muscles', 'secondary_muscles'] : [field];
    for (const list of lists) draft[list] = draft[list].filter((held) => held !== value);
    if (on) draft[field].push(value);
  }

  async function submit() {
    if (saving) return;
    saving = true;
    await save(draft).then(onsaved, (refusal: unknown) => (error = messageOf(refusal)));
    saving = false;
  }
</script>

{#snippet chips(field: List, table: Record<string, string>, keys?: string[])}
  <Chips
    label={names[field]}
    chosen={draft[field]}
    options={options(table, keys)}
    ontoggle={(value, on) => toggle(field, value, on)}
  />
{/snippet}

{#snippet choice(field: 'pattern' | 'measure' | 'load', offered: { value: string; label: string }[])}
  <Field label={names[field]}>
    <Select label={names[field]} value={draft[field]} options={offered} onchange={(value) => (draft[field] = value)} />
  </Field>
{/snippet}

<h1>{start.id ? t.library.editTitle : t.library.addOwn}</h1>
<div class="card padded stack loose">
  <Field label={names.name} hint={t.library.nameHint}>
    <input
      class="input"
      aria-label={names.name}
      autocomplete="off"
      bind:value={draft.name}
      onkeydown={onEnter(submit)}
      {@attach focus}
    />
  </Field>
  {@render chips('primary_muscles', t.muscles, choices.muscles)}
  {@render chips('secondary_muscles', t.muscles, choices.muscles)}
  {@render chips('equipment', t.equipment, choices.equipment)}
  {@render chips('joints', t.joints, choices.joints)}
  <div class="fields">
    {@render choice('pattern', [
      { value: '', label: t.common.notSet },
      ...options(t.library.patterns, choices.pattern),
    ])}
    {@render choice('measure', options(t.library.measures, choices.measure))}
    {@render choice('load', options(t.library.loads, choices.load))}
  </div>
  <label class="row"><input type="checkbox" bind:checked={draft.each_side} />{t.library.eachSide}</label>
  <Field label={names.cue}>
    <input
      class="input"
      aria-label={names.cue}
      autocomplete="off"
      placeholder={t.library.cueHint}
      bind:value={draft.cue}
      onkeydown={onEnter(submit)}
    />
  </Field>
</div>
<footer class="row">
  <p class="error grow" role="alert">{error}</p>
  <button class="button quiet" onclick={oncancel}>{t.common.cancel}</button>
  <button class="button primary" onclick={submit}>{t.common.save}</button>
</footer>

<style>
  /* The form is taller than a small window, and a refusal has to be seen from its first field. */
  footer {
    position: sticky;
    bottom: 0;
    margin: -12px -4px;
    padding: 12px 4px;
    background: var(--canvas);
  }
  div :global(:is(input, select, button)) {
    scroll-margin: 64px;
  }
</style>
