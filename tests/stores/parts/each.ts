/** Markup for every item, joined. */
export function each<Item>(items: Item[], markup: (item: Item, index: number) => string): string {
  return items.map(markup).join("");
}
