import { setTimeout } from "node:timers/promises";
import type { Routes } from "./server";
import type { Shop } from "./shop";

/** Text is sent as HTML unless a type is given, and anything else as JSON. */
export function status(code: number, body: unknown, type = "text/html; charset=utf-8"): Response {
  if (typeof body !== "string") return Response.json(body, { status: code });
  return new Response(body, { status: code, headers: { "content-type": type } });
}

export function redirect(location: string): Response {
  return new Response(null, { status: 303, headers: { location: encodeURI(location) } });
}

export function pause(ms: number): Promise<void> {
  return setTimeout(ms, undefined, { ref: false });
}

type ApiPaths = Record<"catalog" | "cart" | "add" | "checkout" | "order", string>;

/** The back end of a single-page store. Its client reads `checkout` just before it draws the form. */
export function jsonApi(shop: Shop, paths: ApiPaths, latencyMs = 150): Routes {
  const slowly = (reply: unknown): Promise<unknown> => pause(latencyMs).then(() => reply);
  return {
    [`GET ${paths.catalog}`]: () => slowly(shop.products),
    [`GET ${paths.catalog}/:id`]: ({ product }) => slowly(product),
    [`GET ${paths.cart}`]: () => slowly(shop.cart),
    [`POST ${paths.add}`]: ({ data }) =>
      slowly(shop.add(data.id, data, data.quantity) ? shop.cart : status(422, { error: "invalid_variant" })),
    [`GET ${paths.checkout}`]: () => (shop.count > 0 ? shop.checkout(shop.cart) : shop.cart),
    [`POST ${paths.order}`]: () => shop.order({ number: 1001 }),
  };
}
