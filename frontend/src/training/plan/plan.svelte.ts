import { call, messageOf } from '../../api/bridge';
import type { Plan } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { change } from '../../state/changes';
import { latest } from '../../state/latest';

/** The seven days from today. */
class Planned {
  plan = $state.raw<Plan>();
  error = $state('');
  readonly today = $derived(this.plan?.days[0]);
  /** The days that have work still to do. */
  readonly workouts = $derived(this.plan?.days.filter((day) => day.exercises.length > 0) ?? []);

  #latest = latest();

  /** A plan that fails is shown as such, and leaves the rest of the window working. */
  load = () =>
    this.#latest(call('plan', {}), (plan) => ([this.plan, this.error] = [plan, ''])).catch((error: unknown) => {
      this.error = messageOf(error);
    });

  trainToday = () => change('plan.wish', { date: this.today?.date ?? '', train: true }, t.training.plan.anywayDone);
}

export const planned = new Planned();
