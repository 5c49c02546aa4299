/** Moves an item of a list to another place, if the list has that place. */
export function move(list: unknown[], from: number, to: number) {
  if (to >= 0 && to < list.length) list.splice(to, 0, ...list.splice(from, 1));
}
