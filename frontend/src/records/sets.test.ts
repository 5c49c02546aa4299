import { expect, test } from 'vitest';
import type { Set } from '../api/types';
import { columnsFor, toRows, toSet, type SetRow } from './sets';

const none: Set = { weight_kg: null, entered: null, reps: null, warmup: false, rpe: null, seconds: null, meters: null };
const blank: SetRow = { weight: '', unit: 'kg', reps: '', time: '', meters: '', rpe: '', kind: '' };

test('an untouched set keeps the number and unit that were given', () => {
  const set = { ...none, entered: { value: 160, unit: 'jin' }, reps: 5, rpe: 8.5, warmup: true };
  expect(toRows([{ ...set, weight_kg: 80 }], 'lb').map(toSet)).toEqual([set]);
});

test.each(['drop', 'failure'])('a %s set stays one when it is edited', (kind) => {
  expect(toRows([{ ...none, reps: 8, kind }], 'kg').map(toSet)).toMatchObject([{ kind, warmup: false }]);
});

test('timed work is edited as a clock time and a distance', () => {
  const rows = toRows([{ ...none, seconds: 2645, meters: 8000 }], 'kg');
  expect(columnsFor(rows)).toEqual(['time', 'meters']);
  expect(rows[0]?.time).toBe('44:05');
  expect(['45', '1:30', '1：02：03'].map((time) => toSet({ ...blank, time })?.seconds)).toEqual([45, 90, 3723]);
});

test.each([{ weight: 'lots' }, { reps: '5.5' }, { reps: '-1' }, { time: '1:' }])('%j is not a set', (cells) => {
  expect(toSet({ ...blank, ...cells })).toBeNull();
});
