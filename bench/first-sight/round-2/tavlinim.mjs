// Hebrew, with Radix: a site builder's markup with no landmarks, a select, and a side cart that leads to the cart's page.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item] a",
    "[role=combobox]",
    "[role=option]",
    "text=הוסף לעגלה",
    "text=צפייה בעגלה",
    "text=לתשלום",
    see("[name=street]"),
  ],
  products: catalog(
    { zaatar: ["זעתר גלילי", 28], baharat: ["בהרט הבית", 32] },
    { options: { pack: ["שקית", "צנצנת"] } },
  ),
  routes: storefront({
    name: "תבליני השוק",
    locale: "he-IL",
    currency: "ILS",
    head: APP,
    structured: true,
    paths: {
      list: "/category/all-products",
      product: "/product-page/:id",
      add: "/_api/ecom/graphql",
      cart: "/cart-page",
    },
    words: { cart: "העגלה שלי", empty: "העגלה ריקה", checkout: "לתשלום" },
    css: ".sQ2x{position:fixed;inset:0 auto 0 0;width:340px;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0007}[role=listbox]{background:#fff;border:1px solid;padding:12px}",
    header: (s) =>
      `<div class="xU8f" style="padding:24px"><a href="/">תבליני השוק</a> <a href="/category/all-products">כל המוצרים</a> <a href="/cart-page" role="button" aria-label="עגלה עם ${s.shop.count} פריטים"><svg width="24" height="24"><path d="M3 7h18v15H3z"/></svg></a></div>`,
    card: (p, s) =>
      `<div data-hook="product-item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p></a><span class="sr-only">מחיר</span>${s.price(p.price)}</div>`,
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    routes: (s) => ({
      "POST /_api/ecom/graphql": ({ data: { variables } }) =>
        s.shop.add(variables.id, variables) ? { data: s.shop.cart } : { errors: [{ message: "INVALID_OPTION" }] },
    }),
  }),
};
