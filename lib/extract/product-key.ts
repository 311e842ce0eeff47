import patterns from "./link-patterns.json";
import { parseUrl, routeOf } from "./url";

const IDENTIFYING = [...patterns.productParameters, "id", "p"];

/** The same for one product's addresses under different collections, variants, campaigns and hosts. */
export function productKey(address: string): string {
  const url = parseUrl(address);
  if (!url) return address;
  const query = [...url.searchParams, ...new URLSearchParams(url.hash.split("?")[1])];
  const naming = query.filter(([name]) => IDENTIFYING.includes(name.toLowerCase()));
  return `${routeOf(url).replace(/\/collections\/[^/]+(?=\/products\/)/, "")}?${new URLSearchParams(naming)}`;
}
