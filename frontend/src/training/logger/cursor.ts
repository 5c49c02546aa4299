import type { Row } from '../../api/types';

const lines = new WeakMap<Row, HTMLElement>();

/** An attachment that makes its element the place where a row is entered. */
export const lineOf = (row: Row) => (element: HTMLElement) => void lines.set(row, element);

/** Goes to the same field of a row, or to its first if it has no such field. */
export function goTo(row: Row, field: string) {
  const line = lines.get(row);
  (line?.querySelector<HTMLElement>(`[name='${field}']`) ?? line?.querySelector('input'))?.focus();
}
