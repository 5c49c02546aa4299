import { addDays, daysBetween } from '../i18n/dates';

/** The days that a stack of charts spans, and the crosshair that they share. */
export class Timeline {
  /** The day under the crosshair. */
  day = $state<string | null>(null);

  #span: () => { from: string; to: string };

  constructor(span: () => { from: string; to: string }) {
    this.#span = span;
  }

  get from() {
    return this.#span().from;
  }

  get days() {
    return daysBetween(this.from, this.#span().to) + 1;
  }

  /** How far across the plot the middle of a day lies, from 0 to 1. */
  share(day: string) {
    return (daysBetween(this.from, day) + 0.5) / this.days;
  }

  dayAt(share: number) {
    return addDays(this.from, Math.max(0, Math.min(this.days - 1, Math.floor(share * this.days))));
  }
}
