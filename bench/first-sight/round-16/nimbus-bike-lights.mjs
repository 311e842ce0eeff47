// A static site whose controls and cart drawer are Shoelace elements.
import { APP, catalog, each, page, picture, redirect, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["sl-card a", "sl-radio-button[value=Rear]", "#add", "sl-drawer sl-button", see("sl-input[name=email]")],
  products: catalog(
    { "beam-400": ["Beam 400", 59], "halo-dynamo": ["Halo Dynamo", 95] },
    { options: { position: ["Front", "Rear"] } },
  ),
  routes: (shop) => {
    const shell = (title, main) =>
      page({
        title: `${title} · Nimbus`,
        lang: "en-NZ",
        css: "",
        head: APP,
        body: `<header><a href="/">Nimbus Lights</a><sl-button id="open-cart" pill>Cart <sl-badge pill>${shop.count}</sl-badge></sl-button></header><main>${main}</main><sl-drawer label="Cart"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout/">Checkout</sl-button></sl-drawer>`,
      });
    return {
      "GET /": () =>
        shell(
          "Bike lights",
          `<h1>Be seen</h1>${each(shop.products, (p) => `<sl-card><a href="/lights/${p.id}/">${picture(p)}<br>${p.name}</a><div slot="footer">$${p.price}.00</div></sl-card> `)}`,
        ),
      "GET /lights/:id/": ({ product: p }) =>
        shell(
          p.name,
          `<h1>${p.name}</h1>${picture(p, 280)}<p>$${p.price}.00</p><form id="light" data-id="${p.id}"><sl-radio-group label="Position" name="position" required>${each(p.options.position, (v) => `<sl-radio-button value="${v}">${v}</sl-radio-button>`)}</sl-radio-group><br><sl-button id="add" type="submit" variant="primary">Add to cart</sl-button></form>`,
        ),
      "GET /.netlify/functions/cart": () => shop.cart,
      "PUT /.netlify/functions/cart": ({ data }) => (shop.add(data.id, data) ? shop.cart : status(400, {})),
      "GET /checkout/": () =>
        shop.count
          ? shop.checkout(
              shell(
                "Checkout",
                '<h1>Checkout</h1><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="name" label="Name" required></sl-input><sl-input name="address" label="Delivery address" required></sl-input><sl-button type="submit">Pay now</sl-button></form>',
              ),
            )
          : redirect("/"),
      "POST /checkout/": () => shop.order(shell("Thanks", "<h1>Thanks!</h1>")),
    };
  },
};
