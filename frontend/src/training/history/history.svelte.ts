import { call, messageOf } from '../../api/bridge';
import type { Workouts } from '../../api/types';

/** The training days, newest first, for as many pages as were asked for. */
export class History {
  error = $state('');
  #pages = $state.raw<Workouts[]>([]);
  readonly loaded = $derived(this.#pages.length > 0);
  readonly more = $derived(this.#pages.at(-1)?.more ?? false);
  readonly days = $derived(this.#pages.flatMap(daysOf));

  #wanted = 1;
  #newest = 0;

  /** Reads every page again, since an edit can move a workout from one to another. */
  load = () => this.#fill([]);

  earlier = () => {
    this.#wanted = this.#pages.length + 1;
    return this.#fill([...this.#pages]);
  };

  async #fill(pages: Workouts[]) {
    const mine = ++this.#newest;
    try {
      while (mine === this.#newest && pages.length < this.#wanted && pages.at(-1)?.more !== false) {
        pages.push(await call('workouts.list', { before: pages.at(-1)?.workouts.at(-1)?.date }));
      }
      if (mine === this.#newest) [this.#pages, this.error] = [pages, ''];
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}

function daysOf({ workouts, feedback, lifts }: Workouts) {
  const dates = [...workouts, ...feedback]
    .map(({ date }) => date)
    .sort()
    .reverse();
  return dates
    .filter((date, index) => date !== dates[index - 1])
    .map((date) => ({
      date,
      lifts,
      workouts: workouts.filter((workout) => workout.date === date),
      feedback: feedback.filter((said) => said.date === date),
    }));
}
