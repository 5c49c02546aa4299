import { expect, test } from 'vitest';
import { reasons } from './reasons';

test('a reason that lifts share is said once, and each keeps the rest of its own', () => {
  const lifts = [
    { name: 'Squat', why: 'Spares your knee. A cautious load.' },
    { name: 'Row', why: 'A cautious load.' },
    { name: 'Curl', why: 'One more rep.' },
    { name: 'Plank', why: '' },
  ];
  const { shared, own } = reasons(lifts);
  expect(shared).toEqual([{ text: 'A cautious load.', names: ['Squat', 'Row'] }]);
  expect(lifts.map(own)).toEqual(['Spares your knee.', '', 'One more rep.', '']);
});
