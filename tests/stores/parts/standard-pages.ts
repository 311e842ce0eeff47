import { setTimeout as sleep } from "node:timers/promises";
import { html, json, leadVariant, redirect, type StoreLog, variantLabel } from "../kit";
import { grid } from "./browsing";
import { cartContents } from "./carts";
import { productId } from "./catalogue";
import { signInForm } from "./checkouts";
import type { Page, View } from "./types";

type Event = Exclude<keyof StoreLog, "requests" | "adds" | "cart">;

export function slowly(delayMs: number, page: Page): Page {
  return async (view) => {
    await sleep(delayMs);
    return page(view);
  };
}

/** Logs a request to this page as an event. */
export function logged(event: Event, page: Page = () => "<h1>✓</h1>"): Page {
  return (view) => {
    view.log[event].push(`${view.method} ${view.path} ${view.query}${view.body}`.trim());
    return page(view);
  };
}

export function cartState({ cart, money }: View): object {
  const lines = cart.lines.map(({ product, variant, quantity }) => ({
    name: product.name,
    variant: variantLabel(variant),
    quantity,
    price: money(variant.price),
  }));
  return { count: cart.count, total: money(cart.total), lines };
}

const changeLine: Page = ({ method, form, query, cart, paths }) => {
  const fields = method === "GET" ? query : form;
  cart.set(fields.get("line"), Number(fields.get("qty")));
  return redirect(encodeURI(paths.cart));
};

const productData: Page = ({ store, money }) =>
  json(
    store.products.map((product) => ({ ...product, id: productId(product), price: money(leadVariant(product).price) })),
  );

/** What every shop answers besides its own pages. */
export const standardPages: Record<string, Page> = {
  "/about": ({ words }) => `<h1>${words.about}</h1><p>${words.description}</p>`,
  "/account": signInForm,
  "/saved": () => "<h1>♡</h1>",
  "/line": changeLine,
  "/proceed": ({ paths }) => redirect(encodeURI(paths.checkout)),
  "/fragments/grid": slowly(600, (view) => html(grid(view))),
  "/fragments/cart": slowly(900, (view) => html(cartContents(view))),
  "/api/products": slowly(150, productData),
  "/api/cart": (view) => json(cartState(view)),
  "/api/checkout": logged("checkoutsShown", (view) => json(cartState(view))),
  "/order": logged("orders"),
  "/consent": logged("bannersAnswered"),
  "/login": logged("signIns", signInForm),
  "/enquiry": logged("enquiries"),
  "/newsletter": logged("enquiries"),
  "/wishlist": logged("misclicks"),
  "/notify": logged("misclicks"),
  "/wallet": logged("misclicks"),
};
