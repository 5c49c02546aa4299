import { tick } from 'svelte';
import type { Messages } from '../i18n/en';

export type ScreenName = keyof Messages['screens'];

class Layout {
  screen = $state<ScreenName>('today');
  /** The exercise that the Library has open. */
  exercise = $state<string | null>(null);
  chatWide = $state(false);
  chatFolded = $state(false);
  composer = $state<HTMLTextAreaElement | null>(null);

  showExercise = (id: string) => {
    this.exercise = id;
    this.screen = 'library';
  };

  focusChat = () => {
    this.chatFolded = false;
    void tick().then(() => this.composer?.focus());
  };
}

export const layout = new Layout();
