import type { LiftProgress } from '../api/types';
import type { Series } from '../charts/series';
import { t } from '../i18n/index.svelte';
import { figure, fromKg, unitName, weight } from '../i18n/numbers';

/** A lift that is done every other week still gets a line. */
const GAP_DAYS = 20;
/** Beyond these, the axis counts minutes and kilometres. */
const LONG_SECONDS = 300;
const LONG_METERS = 1000;
/** A shorter time is written in seconds alone. */
const IN_SECONDS = 120;

interface Scale {
  unit: string;
  plot: (value: number) => number;
  text: (value: number) => string;
}

function scaleOf({ metric, points }: LiftProgress, units: string): Scale {
  const { units: names, reps, duration } = t.progress;
  const top = Math.max(...points.map((point) => point.value));
  const per = (size: number) => (value: number) => value / size;
  switch (metric) {
    case 'one_rep_max':
      return { unit: unitName(units), plot: (kg) => fromKg(kg, units), text: (kg) => weight(kg, units) };
    case 'reps':
      return { unit: '', plot: per(1), text: reps };
    case 'meters': {
      const [unit, size] = top >= LONG_METERS ? [names.km, 1000] : [names.m, 1];
      return { unit, plot: per(size), text: (meters) => `${figure(meters / size, 2)} ${unit}` };
    }
    default: {
      const text = (seconds: number) => {
        const minutes = seconds < IN_SECONDS ? 0 : Math.floor(seconds / 60);
        return duration(minutes, Math.round(seconds - minutes * 60));
      };
      return top > LONG_SECONDS ? { unit: names.min, plot: per(60), text } : { unit: names.s, plot: per(1), text };
    }
  }
}

/** A lift's points in the user's unit, and the unit of their axis. */
export function liftSeries(lift: LiftProgress, units: string): { series: Series; unit: string } {
  const { unit, plot, text } = scaleOf(lift, units);
  const points = lift.points.map((point) => ({
    day: point.date,
    value: plot(point.value),
    text: text(point.value),
    detail: point.summary === text(point.value) ? undefined : point.summary,
    mark: point.record ? t.progress.record : undefined,
  }));
  return { series: { shape: 'line', points, gapDays: GAP_DAYS }, unit };
}
