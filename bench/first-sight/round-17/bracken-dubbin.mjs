// Django with htmx and Pico: out-of-band basket counts, and a checkout swapped into the basket page.
import { catalog, each, inputs, money, page, picture, script, see, stylesheet } from "../kit/index.ts";

const gbp = money("en-GB", "GBP");
export default {
  expected: "works",
  solution: [
    "article a",
    "text=Put in basket",
    see("ins"),
    "#basket-link",
    "text=Continue to delivery",
    see("[name=postcode]"),
  ],
  products: catalog({ dubbin: ["Natural dubbin, 200 ml", 8], "welt-brush": ["Welt brush", 5.5] }),
  routes: (shop) => {
    const link = (swap = "") => `<a id="basket-link" href="/basket/" ${swap}>Basket (${shop.count})</a>`;
    const base = (block) =>
      page({
        title: "Bracken Dubbin",
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<nav class="container"><ul><li><a href="/">Bracken Dubbin</a></li></ul><ul><li>${link()}</li></ul></nav><main class="container" hx-headers='{"X-CSRFToken":"u8Tq"}'>${block}</main>`,
      });
    return {
      "GET /": () =>
        base(
          `<h1>Made in a shed in Cumbria</h1><div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> ${gbp(p.price)}</footer></article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          `<hgroup><h1>${p.name}</h1><p>${gbp(p.price)}</p></hgroup>${picture(p, 300)}<p><button hx-post="/basket/add/${p.id}/" hx-swap="outerHTML">Put in basket</button></p>`,
        ),
      "POST /basket/add/:id/": ({ product }) =>
        shop.add(product.id) && `<ins>That’s in your basket.</ins>${link('hx-swap-oob="true"')}`,
      "GET /basket/": () =>
        base(
          shop.count
            ? `<h1>Basket</h1><dl>${each(shop.lines, (l) => `<dt>${l.name}</dt><dd>${l.quantity} at ${gbp(l.price)}</dd>`)}</dl><button hx-get="/basket/delivery/" hx-swap="outerHTML">Continue to delivery</button>`
            : "<h1>Nothing here yet</h1>",
        ),
      "GET /basket/delivery/": () =>
        shop.checkout(
          `<form hx-post="/orders/"><h2>Where shall we send it?</h2>${inputs("wrapped", { name: "Name", line1: "Address", postcode: "Postcode", email: "Email" })}<button>Order and pay</button></form>`,
        ),
      "POST /orders/": () => shop.order("<h2>Thank you</h2>"),
    };
  },
};
