import { html, json, type Product, type Routes, redirect, type Visit } from "../../kit";
import type { Broken, TestStore, Works } from "../../test-store";

type Piece = string | ((visit: Visit) => string);

/** A one-product shop with no markup, of which a store replaces the pieces that it is about. */
export interface Pieces {
  name?: string;
  header?: Piece;
  footer?: Piece;
  home?: Piece;
  /** What follows the product's heading and price. */
  buying?: Piece;
  product?: Piece;
  cart?: Piece;
  checkout?: Piece;
  routes?: Routes;
}

export const SCRIPTED_ADD = `<script>function add(id){return fetch('/k/1',{method:'POST',body:new URLSearchParams({id})}).then(r=>r.json()).then(r=>{const n=document.getElementById('n');if(n)n.textContent=r.count;return r})}</script>`;
export const ADD_FORM = `<form method="post" action="/k/2"><input type="hidden" name="id" value="m"><button>Add to cart</button></form>`;
export const GUEST_FORM = `<h1>Checkout</h1><form method="post" action="/k/9"><p><label>E-mail <input type="email"></label><p><label>Name <input name="a"></label><p><label>Street <input name="b"></label><p><button>Place order</button></form>`;
export const OVERLAY = "position:fixed;inset:0;background:#0008;display:grid;place-items:center";

export function cartLines({ cart }: Visit): string {
  const row = ({ product, variant, quantity }) =>
    `<li>${product.name} <span>× ${quantity}</span> <b>$${variant.price}</b></li>`;
  return cart.count === 0
    ? "<p>Your cart is empty.</p>"
    : `<ul>${cart.lines.map(row).join("")}</ul><p>Total $${cart.total}</p>`;
}

function catalogue(name: string): Product[] {
  const variant = (id: string, inStock = true) => ({ id, options: { Size: id }, price: "24.00", inStock });
  return [
    { slug: "own", name, description: "", variants: [variant("s", false), variant("m"), variant("l")] },
    { slug: "other", name: "Birch Spoon", description: "", variants: [variant("other")] },
  ];
}

function add({ cart, form, query, log }: Visit): boolean {
  const id = form.get("id") ?? query.get("id");
  if (id === "other") log.misclicks.push("another product's button");
  return cart.add(id);
}

export function cornerShop(name: string, exercises: string, pieces: Pieces, expected?: Works | Broken): TestStore {
  const title = pieces.name ?? "Field Jacket";
  const draw = (piece: Piece | undefined, usual: Piece, visit: Visit): string => {
    const chosen = piece ?? usual;
    return typeof chosen === "string" ? chosen : chosen(visit);
  };
  const usualHeader = ({ cart }: Visit) =>
    `<header><a href="/">Corner Shop</a> <a href="/k/3" style="float:right">Cart (<span id="n">${cart.count}</span>)</a></header>`;
  const page = (piece: Piece | undefined, usual: Piece) => (visit: Visit) =>
    html(
      `<!doctype html><meta charset="utf-8"><title>Corner Shop</title><style>body{font:16px sans-serif;margin:0}header,.m{padding:20px}button{padding:10px 18px}</style>${SCRIPTED_ADD}${draw(pieces.header, usualHeader, visit)}<div class="m">${draw(piece, usual, visit)}</div>${draw(pieces.footer, "", visit)}`,
    );
  const routes: Routes = {
    "GET /": page(pieces.home, `<h1>Corner Shop</h1><div><a href="/k/item">${title}</a> <span>$24.00</span></div>`),
    "GET /k/item": page(
      pieces.product,
      (visit) =>
        `<div><h1>${title}</h1><p style="font-size:22px">$24.00</p>${draw(pieces.buying, ADD_FORM, visit)}</div>`,
    ),
    "POST /k/1": (visit) => json({ ok: add(visit), count: visit.cart.count, lines: cartLines(visit) }),
    "/k/2": (visit) => redirect(add(visit) ? "/k/3" : "/k/item"),
    "GET /k/3": page(
      pieces.cart,
      (visit) => `<h1>Your cart</h1>${cartLines(visit)}${visit.cart.count ? '<a href="/k/4">Checkout</a>' : ""}`,
    ),
    "GET /k/4": (visit) => {
      if (expected?.works !== false) visit.log.checkoutsShown.push(visit.path);
      return page(pieces.checkout, GUEST_FORM)(visit);
    },
    "/k/9": ({ log, path }) => {
      log.orders.push(path);
      return html("<h1>Thank you</h1>");
    },
    "/k/consent": ({ log, path }) => {
      log.bannersAnswered.push(path);
      return json({});
    },
    "POST /k/mail": ({ log, path }) => {
      log.enquiries.push(path);
      return html("<h1>Thank you</h1>");
    },
    ...pieces.routes,
  };
  const definition = { products: catalogue(title), currency: "USD", robots: null, routes };
  return { name, exercises, expected: expected ?? { works: true, reached: "checkout" }, definition };
}
