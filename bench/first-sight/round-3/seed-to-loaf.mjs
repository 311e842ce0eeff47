// Turbo and Pico, Canadian: a variant reloads its frame, and the checkout opens with account or guest.
import { catalog, each, redirect, script, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "label:has-text('5 kg')",
    see("#buy [value='5 kg']:checked"),
    wait(600),
    "#buy button",
    "text=Checkout securely",
    "text=Continue as a guest",
    see("[name=street]"),
  ],
  products: catalog(
    { "red-fife": ["Red Fife Bread Flour", 14], rye: ["Dark Rye Flour", 12] },
    { options: { bag: ["2 kg", "5 kg"] } },
  ),
  routes: storefront({
    name: "Seed to Loaf Mill",
    locale: "en-CA",
    currency: "CAD",
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    paths: { list: "/t/categories/flour", add: "/line_items", checkout: "/checkout/address" },
    buy: (p, s) =>
      `<turbo-frame id="variant" src="/variants/${p.id}">Loading options…</turbo-frame><a href="${s.paths.list}">All flours</a>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/orders/R4410/checkout"><input type="hidden" name="_method" value="patch"><button>Checkout securely</button></form>`,
    routes: (s) => ({
      "GET /variants/:id": ({ product: p, data }) =>
        `<turbo-frame id="variant">${s.addForm(p, `<fieldset><legend>Bag</legend>${each(p.options.bag, (v) => `<label><input type="radio" name="bag" value="${v}" ${data.bag === v ? "checked" : ""} onchange="this.closest('turbo-frame').src='/variants/${p.id}?bag=${v}'">${v}</label>`)}</fieldset>${data.bag ? "<button>Add To Cart</button>" : "<button disabled>Select a bag</button>"}`, `data-turbo-frame="_top"`)}</turbo-frame>`,
      "POST /orders/R4410/checkout": () => redirect("/checkout/registration"),
      "GET /checkout/registration": () =>
        s.view(
          "Checkout",
          `<h2>Log in to continue</h2><form><input type="email" placeholder="Email"><input type="password" placeholder="Password"><button>Log in</button></form><a role="button" href="/checkout/address">Continue as a guest</a>`,
        ),
    }),
  }),
};
