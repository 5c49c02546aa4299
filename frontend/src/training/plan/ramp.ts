import type { Set } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { figure, fromKg, unitName } from '../../i18n/numbers';

/** Writes ramp-up sets in a line: "20 kg × 8 → 40 kg × 5". */
export const rampLine = (sets: Set[], unit: string) =>
  sets
    .map(({ weight_kg: kg, reps }) =>
      kg ? `${figure(fromKg(kg, unit), 2)} ${unitName(unit)} × ${figure(reps)}` : t.training.plan.rampReps(reps ?? 0),
    )
    .join(' → ');
