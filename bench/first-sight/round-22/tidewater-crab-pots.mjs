// Django-style pages with htmx and Pico; the add swaps its own form and the header count.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Browse the gear",
    "article a",
    "[hx-post] button",
    "text=Review your cart",
    "text=Check out",
    see("[name=line1]"),
  ],
  products: catalog({ "four-door-pot": ["Four-Door Crab Pot", 64], "ring-net": ["Pier Ring Net", 18] }),
  routes: (shop) => {
    const tally = (extra = "") => `<a id="tally" href="/basket/" ${extra}>Cart (${shop.count})</a>`;
    const base = (title, block) =>
      page({
        title,
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<nav class="container"><ul><li><a href="/">Tidewater Pot Co.</a></li></ul><ul><li><a href="/catalogue/">Gear</a></li><li>${tally()}</li></ul></nav><main class="container" hx-headers='{"X-CSRFToken":"b71c"}'><h1>${title}</h1>${block}</main>`,
      });
    return {
      "GET /": () =>
        base(
          "Built on the Chesapeake",
          `<p>Galvanized wire, bent by hand since 1974.</p><a role="button" href="/catalogue/">Browse the gear</a>`,
        ),
      "GET /catalogue/": () =>
        base(
          "Gear",
          `<div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> $${p.price}.00</footer></article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          p.name,
          `${picture(p)}<p>$${p.price}.00</p><form hx-post="/basket/add/${p.id}/" hx-swap="outerHTML"><fieldset role="group"><input type="number" name="n" value="1" min="1" aria-label="How many"><button>Add</button></fieldset></form>`,
        ),
      "POST /basket/add/:id/": ({ data }) =>
        shop.add(data.id, {}, data.n)
          ? `<p><ins>Got it.</ins> <a href="/basket/">Review your cart</a></p>${tally('hx-swap-oob="true"')}`
          : "<p>That quantity will not do.</p>",
      "GET /basket/": () =>
        base(
          "Cart",
          shop.count
            ? `<table>${each(shop.lines, (l) => `<tr><th>${l.name}</th><td>${l.quantity}</td><td>$${l.price}.00</td></tr>`)}</table><button hx-get="/checkout/shipping-address/" hx-select="main" hx-target="main" hx-swap="outerHTML" hx-push-url="true">Check out</button>`
            : "Nothing here yet.",
        ),
      "GET /checkout/shipping-address/": () =>
        shop.count
          ? shop.checkout(
              base(
                "Where should it go?",
                `<form method="post">${inputs("wrapped", { name: "Name", line1: "Street", zip: "ZIP", phone: "Phone" })}<button>Place order</button></form>`,
              ),
            )
          : redirect("/basket/"),
      "POST /checkout/shipping-address/": () => shop.order(base("Thanks", "")),
    };
  },
};
