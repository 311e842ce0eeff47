import { createHash } from "node:crypto";

/**
 * Orders items by a hash of the seed and each one's key. An item keeps its place among the others when the store
 * gains or loses a product, so a re-run with the same seed stays comparable.
 */
export function seededOrder<Item>(items: readonly Item[], seed: number, keyOf: (item: Item) => string): Item[] {
  const ranked = items.map((item) => ({
    item,
    rank: createHash("sha256")
      .update(`${seed}:${keyOf(item)}`)
      .digest("hex"),
  }));
  return ranked.toSorted((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank)).map(({ item }) => item);
}
