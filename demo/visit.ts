import type { CartLine } from "./cart";

/** `agentic` is set up as Shopify sets a store up: its cart is closed to robots, who get UCP and WebMCP. */
export type Edition = "healthy" | "broken" | "agentic";

export interface Visit {
  edition: Edition;
  url: URL;
  body: string;
  form: URLSearchParams;
  cart: CartLine[];
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
  /** The cart to keep, when it changed. */
  cart?: CartLine[];
}

export type Routes = Record<string, (visit: Visit) => Reply>;

export function file(mediaType: string, body: string): Reply {
  return { status: 200, headers: { "content-type": `${mediaType}; charset=utf-8` }, body };
}

export function json(value: object): Reply {
  return file("application/json", JSON.stringify(value));
}

export function seeOther(location: string, cart?: CartLine[]): Reply {
  return { status: 303, headers: { location }, body: "", cart };
}
