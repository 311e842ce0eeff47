// Static pages with Shoelace radio buttons and a drawer.
import { APP, catalog, each, page, picture, redirect, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "sl-card a",
    "sl-radio-button[value=Concert]",
    "sl-button[type=submit]",
    "sl-drawer sl-button",
    see("sl-input[name=address]"),
  ],
  products: catalog(
    { koa: ["Solid Koa Ukulele", 420], mango: ["Mango Wood Ukulele", 265] },
    { options: { scale: ["Soprano", "Concert", "Tenor"] } },
  ),
  routes: (shop) => {
    const contents = () =>
      shop.count
        ? `${each(shop.lines, (l) => `<p>${l.name} · ${l.variant} · ${l.quantity} × $${l.price}</p>`)}<sl-button variant="primary" href="/order/details/">Checkout</sl-button>`
        : "<p>Your cart is empty.</p>";
    const shell = (title, main) =>
      page({
        title,
        head: APP,
        css: "sl-input,sl-radio-group{display:block;margin-bottom:16px;max-width:420px}",
        body: `<header><a href="/">Redwing Ukuleles</a><sl-button id="show-cart" pill>Cart</sl-button></header><main><h1>${title}</h1>${main}</main><sl-drawer label="Your cart">${contents()}</sl-drawer>`,
      });
    return {
      "GET /": () =>
        shell(
          "Instruments",
          each(
            shop.products,
            (p) =>
              `<sl-card>${picture(p)}<br><a href="/instruments/${p.id}/">${p.name}</a><div slot="footer">$${p.price}</div></sl-card> `,
          ),
        ),
      "GET /instruments/:id/": ({ product: p }) =>
        shell(
          p.name,
          `${picture(p, 280)}<p>$${p.price}.00</p><form data-sku="${p.id}"><sl-radio-group name="scale" label="Scale" required>${each(p.options.scale, (v) => `<sl-radio-button value="${v}">${v}</sl-radio-button>`)}</sl-radio-group><sl-button type="submit" variant="primary">Add to cart</sl-button></form>`,
        ),
      "PATCH /api/cart": ({ data }) => (shop.add(data.sku, data) ? contents() : status(400, "scale")),
      "GET /order/details/": () =>
        shop.count
          ? shop.checkout(
              shell(
                "Checkout",
                `<form method="post"><sl-input name="email" type="email" label="Email"></sl-input><sl-input name="name" label="Full name"></sl-input><sl-input name="address" label="Shipping address"></sl-input><sl-button type="submit">Place order</sl-button></form>`,
              ),
            )
          : redirect("/"),
      "POST /order/details/": () => shop.order(shell("Mahalo", "")),
    };
  },
};
