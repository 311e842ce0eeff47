// Django with htmx and Pico: a parts table, and a basket panel swapped in place.
import { catalog, each, inputs, page, script, see, stylesheet } from "../kit/index.ts";

const panel = (shop) =>
  `<h2>Basket</h2>${shop.count ? `${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name} £${(l.price * l.quantity).toFixed(2)}</p>`)}<button hx-get="/basket/delivery/" hx-target="main" hx-push-url="true">Arrange delivery and pay</button>` : "<p>Nothing here yet.</p>"}`;
const base = (main) =>
  page({
    title: "Gudgeon Ironmongery",
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
    body: `<nav class="container"><ul><li><a href="/">Gudgeon Ironmongery</a></li></ul></nav><main class="container">${main}</main>`,
  });
export default {
  expected: "works",
  solution: ["td button", "#basket button", see("[name=postcode]")],
  products: catalog({
    "GH-300": ["Hook and band, 300 mm", 14.5],
    "GH-450": ["Hook and band, 450 mm", 19.8],
    "TH-200": ["Tee hinge, 200 mm", 6.2],
  }),
  routes: (shop) => ({
    "GET /": () =>
      base(
        `<h1>Gate hinges, sold in pairs</h1><div class="grid"><table><tr><th>Code<th>Part<th>Price<th></tr>${each(shop.products, (p) => `<tr><td>${p.id}<td>${p.name}<td>£${p.price.toFixed(2)}<td><button class="outline" hx-post="/basket/add/${p.id}/" hx-target="#basket">Add</button></tr>`)}</table><article id="basket" aria-live="polite">${panel(shop)}</article></div>`,
      ),
    "POST /basket/add/:id/": ({ product }) => {
      shop.add(product.id);
      return panel(shop);
    },
    "GET /basket/delivery/": ({ headers }) => {
      if (!shop.count) return base(panel(shop));
      const form = `<h1>Delivery</h1><form hx-post="/orders/">${inputs("wrapped", { name: "Your name", line1: "Address", postcode: "Postcode", email: "Email" })}<button>Confirm order</button></form>`;
      return shop.checkout(headers["hx-request"] ? form : base(form));
    },
    "POST /orders/": () => shop.order("<p>Order received.</p>"),
  }),
};
