import { plainText } from "@/lib/report";

/** `absent` is a definite answer without the token. `unknown` is an outage or a wall, and proves nothing. */
export type Reading = { outcome: "found" } | { outcome: "absent" | "unknown"; message: string };

export const FOUND: Reading = { outcome: "found" };

export function absent(message: string): Reading {
  return { outcome: "absent", message };
}

export function unknown(message: string): Reading {
  return { outcome: "unknown", message };
}

export const TOKEN_PREFIX = "store-shopper-verify-";

/** Says what stood where the token should be. */
export function describeInstead(values: string[]): string {
  if (values.some((value) => value.startsWith(TOKEN_PREFIX))) {
    return "a token that is not yours for this store. Each person has their own for each store; add yours beside it";
  }
  const letters = [...plainText(values.join(" ").slice(0, 400))];
  if (letters.length === 0) return "nothing";
  return `“${letters.slice(0, 60).join("")}${letters.length > 60 ? "…" : ""}” instead of your token`;
}
