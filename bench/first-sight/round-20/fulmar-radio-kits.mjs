// Shoelace components on static pages: select, buttons, drawer and inputs are all in shadow roots.
import { APP, catalog, each, page, picture, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["sl-card sl-button", "sl-select", "sl-option", "#add", "sl-drawer sl-button", see("sl-input[name=email]")],
  products: catalog(
    { "cw-transceiver": ["CW Transceiver Kit", 59], "end-fed": ["End-Fed Antenna Kit", 28] },
    { options: { band: ["20m", "40m"] } },
  ),
  routes: (shop) => {
    const rows = () =>
      each(shop.lines, (l) => `<p>${l.name} (${l.variant}) × ${l.quantity}: $${l.price}.00</p>`) ||
      "Your cart is empty.";
    const layout = (title, main) =>
      page({
        title,
        head: APP,
        css: "sl-select,sl-input{max-width:320px;margin-bottom:16px}",
        body: `<header><a href="/">Fulmar Radio</a><sl-button id="cart">Cart <sl-badge pill>${shop.count}</sl-badge></sl-button></header><main><h1>${title}</h1>${main}</main><sl-drawer label="Cart"><div id="rows">${rows()}</div><sl-button slot="footer" variant="primary" href="/checkout/">Checkout</sl-button></sl-drawer>`,
      });
    return {
      "GET /": () =>
        layout(
          "Kits",
          each(
            shop.products,
            (p) =>
              `<sl-card>${picture(p)}<h2>${p.name}</h2>$${p.price}.00<sl-button slot="footer" href="/kits/${p.id}/">More info</sl-button></sl-card>`,
          ),
        ),
      "GET /kits/:id/": ({ product: p }) =>
        layout(
          p.name,
          `${picture(p)}<p>$${p.price}.00</p><form id="kit" action="/api/cart/${p.id}"><sl-select name="band" label="Band" required>${each(p.options.band, (b) => `<sl-option value="${b}">${b}</sl-option>`)}</sl-select><sl-button id="add" type="submit" variant="primary">Add to cart</sl-button></form>`,
        ),
      "POST /api/cart/:id": ({ data }) => ({ ok: shop.add(data.id, data), count: shop.count, html: rows() }),
      "GET /checkout/": () =>
        shop.count
          ? shop.checkout(
              layout(
                "Checkout",
                `<form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="street" label="Street address" required></sl-input><sl-input name="zip" label="ZIP code" required></sl-input><sl-button type="submit">Place order</sl-button></form>`,
              ),
            )
          : redirect("/"),
      "POST /checkout/": () => shop.order(layout("Thank you", "")),
    };
  },
};
