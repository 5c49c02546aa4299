<!-- When the user trains, and the weights that loads are rounded to. -->
<script lang="ts">
  import type { Profile } from '../api/types';
  import { options, t } from '../i18n/index.svelte';
  import { editable, fromKg, unitName } from '../i18n/numbers';
  import { account } from '../state/account.svelte';
  import Chips from '../ui/Chips.svelte';
  import Field from '../ui/Field.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { profile }: { profile: Profile } = $props();

  const WEIGHTS = ['dumbbells_kg', 'kettlebells_kg', 'plates_kg', 'bar_kg'] as const;
  const { units, errors } = $derived(account);

  const shown = (kg: number[] | number | null) =>
    [kg ?? []]
      .flat()
      .map((value) => editable(fromKg(value, units)))
      .join(', ');
  /** The backend reads a bare figure as kg, and gives the last figure's unit to the bare ones before it. */
  const withUnit = (text: string) => text.normalize('NFKC').replace(/(\d)[\s,、;.]*$/, `$1${units}`);
</script>

<Chips
  label={t.profile.training_days}
  chosen={profile.training_days}
  options={options(t.profile.weekdays)}
  error={errors.training_days}
  ontoggle={(day, on) => account.toggle('training_days', day, on)}
/>
<div class="fields" style:--field-width="200px">
  <Field label={t.profile.workout_minutes} error={errors.workout_minutes}>
    <TextInput
      label={t.profile.workout_minutes}
      inputmode="numeric"
      unit={t.training.logger.units.min}
      placeholder={t.common.notSet}
      value={editable(profile.workout_minutes)}
      oncommit={(text) => account.setProfile('workout_minutes', text.normalize('NFKC'))}
    />
  </Field>
  {#each WEIGHTS as field (field)}
    <Field label={t.profile[field]} error={errors[field]} hint={t.profile.weightHints[field]}>
      <TextInput
        label={t.profile[field]}
        unit={unitName(units)}
        placeholder={field === 'bar_kg' ? t.profile.standardBar : t.profile.fullSet}
        value={shown(profile[field])}
        oncommit={(text) => account.setProfile(field, withUnit(text))}
      />
    </Field>
  {/each}
</div>
