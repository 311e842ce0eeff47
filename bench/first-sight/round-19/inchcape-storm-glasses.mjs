// Django with htmx and Pico: the list loads late and the basket is swapped in beside the product.
import { catalog, each, inputs, money, page, pause, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

const eur = money("en-IE", "EUR");
const base = (main) =>
  page({
    title: "Inchcape Instruments",
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
    body: `<nav class="container"><ul><li><a href="/">Inchcape</a></li></ul><ul><li><a href="/basket/">Basket</a></li></ul></nav><main class="container" hx-headers='{"X-CSRFToken":"k2Jd"}'>${main}</main>`,
  });
export default {
  expected: "works",
  solution: ["article a", "[hx-post]", "text=Go to checkout", see("[name=line1]")],
  products: catalog({ fitzroy_4: ["FitzRoy Storm Glass", 48], goethe_7: ["Goethe Barometer", 62] }),
  routes: (shop) => {
    const basket = () =>
      shop.count
        ? `<article><h4>In your basket</h4>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name}</p>`)}<footer>${eur(shop.total)} <button hx-get="/checkout/shipping-address/" hx-target="main" hx-select="main>*" hx-push-url="true">Go to checkout</button></footer></article>`
        : "<p>Your basket is empty.</p>";
    return {
      "GET /": () =>
        base(
          `<h1>Weather, read in glass</h1><div class="grid" hx-get="/partials/range/" hx-trigger="load"><p aria-busy="true">Loading</p></div>`,
        ),
      "GET /partials/range/": () =>
        pause(700).then(() =>
          each(
            shop.products,
            (p) =>
              `<article>${picture(p)}<h3><a href="/catalogue/${p.id}/">${p.name}</a></h3>${eur(p.price)}</article>`,
          ),
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          `<div class="grid">${picture(p, 360)}<div><hgroup><h1>${p.name}</h1><p>${eur(p.price)}, in stock</p></hgroup><button hx-post="/basket/add/${p.id}/" hx-target="#mini" hx-disabled-elt="this">Add to basket</button><div id="mini" aria-live="polite"></div></div></div>`,
        ),
      "POST /basket/add/:id/": ({ data }) => {
        shop.add(data.id);
        return basket();
      },
      "GET /basket/": () => base(`<h1>Basket</h1>${basket()}`),
      "GET /checkout/shipping-address/": () =>
        shop.count
          ? shop.checkout(
              base(
                `<h1>Shipping address</h1><form method="post" action="/checkout/preview/">${inputs("wrapped", { email: "Email", line1: "First line of address", postcode: "Eircode" })}<button>Place order</button></form>`,
              ),
            )
          : redirect("/basket/"),
      "POST /checkout/preview/": () => shop.order(base("<h1>Order confirmed</h1>")),
    };
  },
};
