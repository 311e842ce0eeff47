/** One from each category in turn, keeping the order within each and the order in which they first appear. */
export function takeTurns<Item extends { category: string | null }>(items: readonly Item[]): Item[] {
  const taken = new Map<string | null, number>();
  const placed = items.map((item) => {
    const turn = taken.get(item.category) ?? 0;
    taken.set(item.category, turn + 1);
    return { item, turn };
  });
  return placed.toSorted((a, b) => a.turn - b.turn).map(({ item }) => item);
}
