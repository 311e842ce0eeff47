import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import type { Cart } from "./cart";
import type { StoreLog } from "./log";

export interface Variant {
  id: string;
  /** Option name to value; empty for a product with nothing to choose. */
  options: Record<string, string>;
  price: string;
  inStock: boolean;
}

export interface Product {
  slug: string;
  name: string;
  description: string;
  variants: [Variant, ...Variant[]];
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** One request, with its visitor's cart. */
export interface Visit {
  method: string;
  path: string;
  query: URLSearchParams;
  /** The fields of a form or of a flat JSON body. */
  form: URLSearchParams;
  body: string;
  headers: IncomingHttpHeaders;
  cookies: Record<string, string>;
  params: Record<string, string>;
  origin: string;
  origins: string[];
  cart: Cart;
  log: StoreLog;
  store: StoreDefinition;
  response: ServerResponse;
}

/** Returning nothing passes the request on to the next route that matches. */
export type Route = (visit: Visit) => Reply | undefined | Promise<Reply | undefined>;

/** Keyed by "GET /products/:slug", by "/path" for any method, or by "*" for whatever is left. */
export type Routes = Record<string, Route>;

export interface StoreDefinition {
  products: Product[];
  currency: string;
  routes: Routes;
  /** `{origin}` stands for the store's address. Without it, /robots.txt is an ordinary route. */
  robots?: string | Buffer | null;
  headers?: Record<string, string>;
  latencyMs?: number;
  productHead?: (product: Product, visit: Visit) => string;
  before?: Route;
  /** Further loopback host names, each served on a port of its own. */
  hosts?: string[];
}
