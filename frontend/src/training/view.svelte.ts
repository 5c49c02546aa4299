import { layout } from '../state/layout.svelte';

export type Tab = 'plan' | 'log' | 'history';

/** Where the Training screen is. It outlasts a visit to the Library. */
class View {
  tab = $state<Tab>('plan');
  /** The chosen day of the plan. One that the plan no longer holds reads as today. */
  date = $state('');

  open(tab: Tab, date = this.date) {
    this.tab = tab;
    this.date = date;
    layout.screen = 'training';
  }
}

export const view = new View();
