import { messageOf } from '../api/bridge';
import { calendar } from './calendar.svelte';

/**
 * A backend answer that stays fresh while the component that made it is shown.
 * It is asked again when anything that `ask` reads changes, and the last answer stays on show meanwhile.
 */
export class Query<Answer> {
  answer = $state.raw<Answer>();
  error = $state('');

  #ask: () => Promise<Answer>;
  #newest = 0;

  constructor(ask: () => Promise<Answer>) {
    this.#ask = ask;
    $effect(() => {
      // The calendar is loaded anew after every write to the store, and at midnight.
      if (calendar.current) void this.load();
    });
  }

  load = async () => {
    const mine = ++this.#newest;
    try {
      const answer = await this.#ask();
      if (mine === this.#newest) [this.answer, this.error] = [answer, ''];
    } catch (error) {
      if (mine === this.#newest) this.error = messageOf(error);
    }
  };
}
