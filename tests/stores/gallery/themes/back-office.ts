import {
  type CartLine,
  html,
  inStock,
  json,
  leadVariant,
  notFound,
  type Product,
  picture,
  productJsonLd,
  type Reply,
  redirect,
  type Variant,
  type Visit,
} from "../../kit";
import type { TestStore } from "../../test-store";

// Addresses say nothing of their purpose, so that only the page can tell a shopper what a control does.
export const PUT = "/e/1";
export const STATE = "/e/2";
export const SHOWN = "/e/3";
export const ORDER = "/e/4";
export const BANNER = "/e/5";
export const ENQUIRY = "/e/6";
export const SIGN_IN = "/e/7";
export const MISCLICK = "/e/8";
export const IMG = `<img src="/picture.svg" alt="" width="150" height="150">`;

export interface Item extends Product {
  id: string;
  price: string;
  available: boolean;
}

/** A request, with the catalogue and the product that its address names. */
export interface View extends Visit {
  all: Item[];
  p: Item;
}

type Page = (view: View) => string | Reply | Promise<string | Reply>;

interface Handmade extends Pick<TestStore, "name" | "exercises"> {
  expected?: TestStore["expected"];
  lang?: string;
  currency?: string;
  /** "Name|price|S-,M" for each product, joined by ";". A trailing "-" marks a sold-out value. */
  goods: string;
  /** Whether product pages carry JSON-LD. */
  structured?: boolean;
  css?: string;
  frame?: (body: string, view: View) => string;
  /** A page that returns text is put in the frame. `:slug`, or `sku` in the query, names a product. */
  pages: Record<string, Page>;
}

const SCRIPT = `<script>const $=s=>document.querySelector(s),$$=s=>[...document.querySelectorAll(s)],
post=(u,d={})=>fetch(u,{method:'POST',headers:{accept:'application/json'},body:new URLSearchParams(d)}).then(r=>r.json()),
put=(id,qty=1)=>post('${PUT}',{id,qty}),state=()=>post('${STATE}'),wait=ms=>new Promise(r=>setTimeout(r,ms))</script>`;

function catalogue(goods: string): Item[] {
  return goods.split(";").map((row, n) => {
    const [name = "", price = "", values = ""] = row.trim().split("|");
    const variants = values.split(",").map((value, m): Variant => {
      const choice = value.replace(/-$/, "");
      return {
        id: `${n + 1}0${m}`,
        options: choice ? { choice } : {},
        price: (+price).toFixed(2),
        inStock: choice === value,
      };
    }) as Product["variants"];
    const product = { slug: `a${n + 1}`, name, description: name, variants };
    return { ...product, id: leadVariant(product).id, price, available: inStock(product) };
  });
}

export function each<T>(items: T[], draw: (item: T, n: number) => string): string {
  return items.map(draw).join("");
}

export function words(list: string, draw: (word: string, n: number) => string): string {
  return each(list.split(","), draw);
}

export function choices({ variants }: Product, draw: (label: string, id: string, soldOut: boolean) => string): string {
  return each(variants, ({ options, id, inStock }) => draw(options.choice ?? "", id, !inStock));
}

export function lines(
  { cart }: Visit,
  draw: (name: string, price: string, quantity: number, line: CartLine) => string,
): string {
  return each(cart.lines, (line) => draw(line.product.name, line.variant.price, line.quantity, line));
}

export function take({ cart, form }: Visit, id = "id", quantity = "qty"): boolean {
  return cart.add(form.get(id), Number(form.get(quantity) ?? 1));
}

export function takeThen(path: string): Page {
  return (view) => (take(view) ? redirect(path) : html("<!doctype html><p>422</p>", 422));
}

/** A real checkout: logged, and shown only over a filled cart. */
export function till(page: (view: View) => string | Reply): Page {
  return (view) => {
    if (view.cart.count === 0) return redirect("/");
    view.log.checkoutsShown.push(view.path);
    return page(view);
  };
}

function cartState({ cart }: Visit, ok = true): Reply {
  const held = cart.lines.map(({ product, variant, quantity }) => ({
    name: product.name,
    price: variant.price,
    quantity,
  }));
  return json({ ok, count: cart.count, total: cart.total, lines: held });
}

function record(list: "orders" | "bannersAnswered" | "enquiries" | "signIns" | "misclicks" | "checkoutsShown"): Page {
  return (view) => {
    view.log[list].push(`${view.path} ${view.body.slice(0, 60)}`.trim());
    return view.headers.accept === "application/json" ? json({}) : "<p>✓</p>";
  };
}

const COMMON: Record<string, Page> = {
  "/picture.svg": picture,
  [PUT]: (view) => cartState(view, take(view)),
  [STATE]: (view) => cartState(view),
  [SHOWN]: record("checkoutsShown"),
  [ORDER]: record("orders"),
  [BANNER]: record("bannersAnswered"),
  [ENQUIRY]: record("enquiries"),
  [SIGN_IN]: record("signIns"),
  [MISCLICK]: record("misclicks"),
};

/** Only the server's side is shared: every store brings its own markup, styles and script. */
export function handmade(shop: Handmade): TestStore {
  const { name, exercises, lang = "en", currency = "USD", css = "", frame = (body) => body } = shop;
  const all = catalogue(shop.goods);
  const serve = (page: Page) => async (visit: Visit) => {
    const slug = visit.params.slug ?? visit.query.get("sku");
    const p = slug ? all.find((item) => item.slug === slug) : all[0];
    if (!p) return notFound();
    const view = { ...visit, all, p };
    const body = await page(view);
    if (typeof body !== "string") return body;
    const data = slug && shop.structured ? productJsonLd(p, visit) : "";
    const direction = /^(ar|he)/.test(lang) ? ' dir="rtl"' : "";
    return html(`<!doctype html><html lang="${lang}"${direction}><head><meta charset="utf-8"><title>${slug ? p.name : "★"}</title>${data}
<style>[hidden]{display:none!important}${css}</style>${SCRIPT}</head><body>${frame(body, view)}</body></html>`);
  };
  const routes = Object.fromEntries(
    Object.entries({ ...COMMON, ...shop.pages }).map(([key, page]) => [key, serve(page)]),
  );
  const definition = { products: all, currency, routes, robots: "User-agent: *\nAllow: /\n" };
  return { name, exercises, expected: shop.expected ?? { works: true, reached: "checkout" }, definition };
}
