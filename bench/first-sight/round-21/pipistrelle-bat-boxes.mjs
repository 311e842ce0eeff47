// Django with htmx and Pico: the add swaps a fragment, and the checkout is swapped into the basket page.
import { catalog, each, inputs, page, picture, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "button[hx-post]", "ins a", "text=Enter delivery details", see("[name=postcode]")],
  products: catalog({ "kent-box_12": ["Kent Bat Box", 24], "maternity-box_15": ["Maternity Roost Box", 58] }),
  routes: (shop) => {
    const base = (title, main) =>
      page({
        title,
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<div class="container" hx-headers='{"X-CSRFToken":"n0Yt"}'><nav><ul><li><a href="/">Pipistrelle Workshop</a></li></ul><ul><li><a id="mini" href="/basket/">Basket (${shop.count})</a></li></ul></nav><main><h1>${title}</h1>${main}</main></div>`,
      });
    return {
      "GET /": () =>
        base(
          "Homes for bats",
          `<div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> £${p.price}.00</footer></article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          p.name,
          `${picture(p)}<p>£${p.price}.00 · In stock (9 available)</p><button hx-post="/basket/add/${p.id}/" hx-swap="outerHTML" hx-disabled-elt="this">Add to basket</button>`,
        ),
      "POST /basket/add/:id/": ({ product: p }) => {
        shop.add(p.id);
        return `<ins>In your basket. <a href="/basket/">Review basket</a></ins><a id="mini" hx-swap-oob="true" href="/basket/">Basket (${shop.count})</a>`;
      },
      "GET /basket/": () =>
        base(
          "Basket",
          shop.count
            ? `<table>${each(shop.lines, (l) => `<tr><th>${l.name}</th><td>${l.quantity}</td><td>£${l.price}.00</td></tr>`)}</table><section id="step"><button hx-get="/basket/delivery/" hx-target="#step">Enter delivery details</button></section>`
            : "<p>Your basket is empty.</p>",
        ),
      "GET /basket/delivery/": () =>
        shop.count
          ? shop.checkout(
              `<form hx-post="/basket/delivery/"><h2>Where shall we send it?</h2>${inputs("wrapped", { name: "Name", email: "Email", line1: "First line of address", postcode: "Postcode" })}<button>Order and pay by transfer</button></form>`,
            )
          : "Your basket is empty.",
      "POST /basket/delivery/": () => shop.order("<h2>Thank you</h2>"),
    };
  },
};
