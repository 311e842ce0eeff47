const NAMES =
  "InStock OutOfStock SoldOut BackOrder PreOrder PreSale LimitedAvailability OnlineOnly InStoreOnly Discontinued MadeToOrder Reserved".split(
    " ",
  );
/** Open Graph's values, and common misspellings of schema.org's. */
const SYNONYMS = {
  available: "InStock",
  availablefororder: "BackOrder",
  onbackorder: "BackOrder",
  backordered: "BackOrder",
  pending: "PreOrder",
  oos: "OutOfStock",
  outstock: "OutOfStock",
  unavailable: "OutOfStock",
  notavailable: "OutOfStock",
};
const BY_SPELLING = new Map([...NAMES.map((name) => [name.toLowerCase(), name] as const), ...Object.entries(SYNONYMS)]);

/** The schema.org name for an availability in markup, or null when it is none. */
export function readAvailability(written: string | null | undefined): string | null {
  const name = (written ?? "").split(/[/:#]/).findLast((part) => part.trim()) ?? "";
  return BY_SPELLING.get(name.toLowerCase().replace(/[^a-z]/g, "")) ?? null;
}

export function isSoldOut(availability: string | null | undefined): boolean {
  return availability === "OutOfStock" || availability === "SoldOut" || availability === "Discontinued";
}
