// A Django-like shop on htmx and Pico; the address form is swapped into the basket page.
import { catalog, each, inputs, optionTags, page, picture, script, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[hx-post]", "#flash a", "[hx-get]", see("[name=line1]")],
  products: catalog(
    { "fox-head_14": ["Fox Head Knocker", 64], "doctors-knocker_9": ["Doctor's Knocker", 47] },
    { options: { finish: ["Aged brass", "Nickel"] } },
  ),
  routes: (shop) => {
    const badge = (oob = "") => `<a id="badge" ${oob} href="/basket/">Basket (${shop.count})</a>`;
    const base = (title, html) =>
      page({
        title: `${title} | Lintel`,
        lang: "en-GB",
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<div class="container" hx-headers='{"X-CSRFToken":"p0Qe"}'><nav><ul><li><a href="/"><b>Lintel Ironmongery</b></a></li></ul><ul><li>${badge()}</li></ul></nav><div id="flash" aria-live="polite"></div><h1>${title}</h1>${html}</div>`,
      });
    return {
      "GET /": () =>
        base(
          "Door knockers",
          `<div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> £${p.price}.00</footer></article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          p.name,
          `${picture(p)}<p>£${p.price}.00 · In stock</p><label>Finish<select name="finish">${optionTags(p.options.finish)}</select></label><button hx-post="/basket/add/${p.id}/" hx-include="[name=finish]" hx-target="#flash" hx-disabled-elt="this">Add to basket</button>`,
        ),
      "POST /basket/add/:id/": ({ product, data, headers }) =>
        headers["x-csrftoken"] && shop.add(product.id, data)
          ? `<article>${product.name} is in your basket. <a href="/basket/">View basket</a></article>${badge('hx-swap-oob="true"')}`
          : status(403, "Forbidden"),
      "GET /basket/": () =>
        base(
          "Basket",
          shop.count
            ? `<ul>${each(shop.lines, (l) => `<li>${l.quantity} × ${l.name}, ${l.variant}</li>`)}</ul><p>Total £${shop.total}.00</p><button hx-get="/basket/address/" hx-swap="outerHTML">Continue to delivery</button>`
            : "<p>Your basket is empty.</p>",
        ),
      "GET /basket/address/": () =>
        shop.checkout(
          `<form method="post" action="/basket/confirm/"><h2>Delivery address</h2>${inputs("wrapped", { full_name: "Name", line1: "First line of address", postcode: "Postcode", email: "Email" })}<button>Confirm and pay</button></form>`,
        ),
      "POST /basket/confirm/": () => shop.order(base("Thank you", "")),
    };
  },
};
