// A Go-and-htmx shop in Pico CSS: boosted links, and a cart badge swapped out of band.
import {
  catalog,
  each,
  inputs,
  money,
  page,
  picture,
  redirect,
  script,
  see,
  status,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "button[hx-post]", "#added a", "text=Continue to checkout", see("[name=zip]")],
  products: catalog({
    "smoked-habanero": ["Smoked Habanero", 11],
    "green-serrano": ["Green Serrano", 9],
    "ghost-peach": ["Ghost Peach", 13],
  }),
  routes: (shop) => {
    const usd = money("en-US", "USD");
    const badge = (extra = "") => `<a id="badge" href="/box" ${extra}>Your box (${shop.count})</a>`;
    const layout = (title, main) =>
      page({
        title,
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<div class="container" hx-boost="true"><nav><ul><li><a href="/"><b>Ridge Road Hot Sauce</b></a></li></ul><ul><li>${badge()}</li></ul></nav><main>${main}</main></div>`,
      });
    const contents = () =>
      `<ul>${each(shop.lines, (l) => `<li>${l.quantity} × ${l.name}, ${usd(l.price)}</li>`)}</ul><p>Total ${usd(shop.total)}</p>`;
    return {
      "GET /": () =>
        layout(
          "Ridge Road Hot Sauce",
          `<h1>Fermented in Vermont</h1><div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<h3><a href="/sauce/${p.id}">${p.name}</a></h3><footer>${usd(p.price)}</footer></article>`)}</div>`,
        ),
      "GET /sauce/:id": ({ product: p }) =>
        layout(
          p.name,
          `<hgroup><h1>${p.name}</h1><p>5 fl oz · ${usd(p.price)}</p></hgroup>${picture(p)}<p><button hx-post="/box/items" hx-vals='{"sku":"${p.id}"}' hx-target="#added" hx-disabled-elt="this">Add a bottle</button></p><p id="added" aria-live="polite"></p>`,
        ),
      "POST /box/items": ({ data }) =>
        shop.add(data.sku)
          ? `In the box. <a href="/box">Review your box</a>${badge('hx-swap-oob="true"')}`
          : status(422, ""),
      "GET /box": () =>
        layout(
          "Your box",
          `<h1>Your box</h1>${shop.count ? `${contents()}<a role="button" href="/ship">Continue to checkout</a>` : "<p>Nothing here yet.</p>"}`,
        ),
      "GET /ship": () =>
        shop.count
          ? shop.checkout(
              layout(
                "Checkout",
                `<h1>Where is it going?</h1><form hx-post="/orders">${inputs("wrapped", { name: "Name", email: "Email", address: "Address", zip: "ZIP" })}${contents()}<button>Pay ${usd(shop.total)}</button></form>`,
              ),
            )
          : redirect("/box"),
      "POST /orders": () => shop.order("Thank you."),
    };
  },
};
