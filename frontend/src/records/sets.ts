import type { Set } from '../api/types';
import { editable, fromKg, parseFigure } from '../i18n/numbers';

export type Column = 'weight' | 'reps' | 'time' | 'meters' | 'rpe';

/** A set as typed. It keeps the unit that its weight was given in. Its kind is warmup, drop, failure or ''. */
export type SetRow = Record<Column, string> & { unit: string; kind: string };

export function toRows(sets: Set[], preferredUnit: string): SetRow[] {
  const shared = sets.find((set) => set.entered)?.entered?.unit ?? preferredUnit;
  return sets.map((set) => ({
    weight: editable(set.entered?.value ?? (set.weight_kg === null ? null : fromKg(set.weight_kg, shared))),
    unit: set.entered?.unit ?? shared,
    reps: editable(set.reps),
    time: set.seconds === null ? '' : clock(set.seconds),
    meters: editable(set.meters),
    rpe: editable(set.rpe),
    kind: set.warmup ? 'warmup' : (set.kind ?? ''),
  }));
}

/** Returns null when a cell holds something other than a number. */
export function toSet(row: SetRow): Set | null {
  const weight = parseFigure(row.weight);
  const figures = {
    reps: parseFigure(row.reps),
    seconds: parseClock(row.time),
    meters: parseFigure(row.meters),
    rpe: parseFigure(row.rpe),
  };
  if ([weight, ...Object.values(figures)].some(Number.isNaN) || !Number.isInteger(figures.reps ?? 0)) return null;
  return {
    ...figures,
    weight_kg: null,
    entered: weight ? { value: weight, unit: row.unit } : null,
    warmup: row.kind === 'warmup',
    kind: row.kind === 'warmup' ? undefined : row.kind || undefined,
  };
}

/** Lifts show weight and reps, timed work shows time and distance, and any column in use stays. */
export function columnsFor(rows: SetRow[]): Column[] {
  const used = (column: Column) => rows.some((row) => row[column] !== '');
  const timed = used('time') || used('meters');
  const usual: Column[] = timed ? ['time', 'meters'] : ['weight', 'reps', 'rpe'];
  return (['weight', 'reps', 'time', 'meters', 'rpe'] as const).filter(
    (column) => usual.includes(column) || used(column),
  );
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${editable(seconds % 60).replace(/^\d(?!\d)/, '0$&')}`;
}

/** Reads seconds, m:ss or h:mm:ss. */
function parseClock(text: string): number | null {
  if (text.trim() === '') return null;
  return text.split(/[:：]/).reduce((total, part) => total * 60 + (parseFigure(part) ?? NaN), 0);
}
