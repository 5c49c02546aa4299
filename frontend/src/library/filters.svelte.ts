import type { Exercise } from '../api/types';
import { locale } from '../i18n/index.svelte';
import { equipped, strained } from './fit';
import { search } from './search';
import { said } from './words';

const NONE = { query: '', muscles: '', equipment: '', pattern: '', difficulty: '', doable: false, own: false };

/** What the list is narrowed to. It outlives a visit to an exercise or to another screen. */
class Filters {
  by = $state({ ...NONE });
  readonly active = $derived(Object.values(this.by).some(Boolean));

  clear = () => {
    this.by = { ...NONE };
  };

  apply(exercises: Exercise[]): Exercise[] {
    const { query, muscles, equipment, pattern, difficulty, doable, own } = this.by;
    const collator = new Intl.Collator(locale.tag);
    const kept = exercises.filter(
      (exercise) =>
        (!muscles || exercise.primary_muscles.includes(muscles)) &&
        (!equipment || exercise.equipment.includes(equipment)) &&
        (!pattern || exercise.pattern === pattern) &&
        (!difficulty || exercise.difficulty === difficulty) &&
        (!doable || (equipped(exercise) && strained(exercise).length === 0)) &&
        (!own || exercise.own),
    );
    return search(
      kept.sort((a, b) => collator.compare(said(a.name), said(b.name))),
      query,
    );
  }
}

export const filters = new Filters();
