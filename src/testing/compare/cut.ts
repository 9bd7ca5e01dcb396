/**
 * Cuts ever smaller runs out of a list, and keeps each cut after which it `holds`. It first tries the list's ends alone,
 * since a fault seldom needs more than a game's last moves.
 */
export async function cutDown<Item>(
  whole: readonly Item[],
  holds: (items: readonly Item[]) => Promise<boolean>,
  isSpent: () => boolean,
): Promise<readonly Item[]> {
  let items = whole;
  for (let size = 1; size < items.length && !isSpent(); size *= 2) {
    if (await holds(items.slice(-size))) items = items.slice(-size);
  }
  for (let size = Math.ceil(items.length / 2); size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let at = 0; at < items.length && !isSpent();) {
      const rest = items.toSpliced(at, size);
      if (await holds(rest)) items = rest;
      else at += size;
    }
  }
  return items;
}
