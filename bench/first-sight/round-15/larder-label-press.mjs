// A small htmx and Pico shop; the wording to be printed is required.
import { catalog, each, fill, inputs, money, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

const usd = money("en-US", "USD");

export default {
  expected: "works",
  solution: [
    "article a",
    (tab) => tab.waitForLoadState(),
    fill("#wording", "Plum jam"),
    "text=Put in basket",
    "#result a",
    "a[role=button]",
    see("[name=address]"),
  ],
  products: catalog(
    { "jam-labels": ["Jam jar labels, sheet of 24", 8], "spice-labels": ["Spice labels, sheet of 40", 11] },
    { options: { wording: [] } },
  ),
  routes: (shop) => {
    const tally = (attribute = "") => `<a id="tally" href="/basket/" ${attribute}>Basket · ${shop.count}</a>`;
    const base = (title, content) =>
      page({
        title,
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<nav class="container"><ul><li><a href="/">Larder Label Press</a></li></ul><ul><li>${tally()}</li></ul></nav><main class="container"><h1>${title}</h1>${content}</main>`,
      });
    return {
      "GET /": () =>
        base(
          "Labels for what you make",
          `<div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> ${usd(p.price)}</footer></article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          p.name,
          `${picture(p)}<p>${usd(p.price)}</p><form hx-post="/basket/add/${p.id}/" hx-target="#result"><label for="wording">Text to print</label><input id="wording" name="wording" maxlength="24" required><button>Put in basket</button></form><div id="result" aria-live="polite"></div>`,
        ),
      "POST /basket/add/:id/": ({ data }) =>
        shop.add(data.id, data)
          ? `<ins>Added.</ins> <a href="/basket/">See your basket</a>${tally('hx-swap-oob="true"')}`
          : "Enter the text to print.",
      "GET /basket/": () =>
        base(
          "Basket",
          shop.count
            ? `<ul>${each(shop.lines, (l) => `<li>${l.quantity} × ${l.name} “${l.variant}”</li>`)}</ul><p>Total ${usd(shop.total)}</p><a role="button" href="/order/details/">Continue to delivery</a>`
            : "Nothing here yet.",
        ),
      "GET /order/details/": () =>
        shop.count
          ? shop.checkout(
              base(
                "Where shall we send them?",
                `<form method="post">${inputs("wrapped", { name: "Name", email: "Email", address: "Postal address" })}<button>Pay ${usd(shop.total)}</button></form>`,
              ),
            )
          : redirect("/basket/"),
      "POST /order/details/": () => shop.order(base("Thank you", "")),
    };
  },
};
