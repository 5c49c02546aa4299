import { addDays, daysBetween } from '../i18n/dates';
import { mondayOf } from '../charts/ticks';
import { calendar } from '../state/calendar.svelte';

/** The finished weeks in each range. Zero is the whole log. */
const WEEKS: Record<string, number> = { month: 4, quarter: 13, year: 52, all: 0 };

/** What the Progress screen is showing. It outlives a visit to another screen. */
class View {
  range = $state('quarter');
  lift = $state('');
  muscle = $state('');

  /** The range as the backend takes it. It starts on a Monday, so that no week is cut short. */
  readonly days = $derived.by(() => {
    const weeks = WEEKS[this.range];
    return weeks ? daysBetween(addDays(mondayOf(calendar.today), -7 * weeks), calendar.today) + 1 : 0;
  });
}

export const view = new View();
