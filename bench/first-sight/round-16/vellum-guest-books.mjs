// A Laravel-like shop whose page cache serves a stale token, so each add is "Page Expired".
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".book-tile", "#buy button", see("text=Page Expired")],
  products: catalog({ "linen-guest-book": ["Linen Guest Book", 44], "cabin-log": ["Cabin Log", 36] }),
  routes: storefront({
    name: "Vellum Bindery",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/books", product: "/books/:id", add: "/cart/items" },
    card: (p, s) =>
      `<a class="book-tile" href="${s.link(p)}"><figure>${picture(p)}<figcaption>${p.name}<br>${s.price(p.price)}</figcaption></figure></a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<input type="hidden" name="_token" value="cached0Zr8"><p>120 unlined pages, sewn flat.</p><button class="rounded bg-stone-800">Add to cart</button>',
      ),
    routes: (s) => ({
      "POST /cart/items": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(419, page({ title: "Page Expired", css: "", body: "<main><h1>419 | Page Expired</h1></main>" })),
        ),
    }),
  }),
};
