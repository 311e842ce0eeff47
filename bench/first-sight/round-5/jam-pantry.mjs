// A one-page price list with no product pages, and a details element as its basket.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main td button", "summary", "details a", see("#f-street")],
  products: catalog({ damson: ["Damson Jam", 5], quince: ["Quince Jelly", 6] }),
  routes: storefront({
    name: "The Jam Pantry",
    locale: "en-GB",
    currency: "GBP",
    home: (s) =>
      `<h1>This season’s jars</h1><table>${each(s.shop.products, (p) => `<tr><td>${picture(p, 80)}<th>${p.name}<td>${s.price(p.price)}<td><form method="post" action="/cart/add"><button name="id" value="${p.id}">Add</button></form>`)}</table>`,
    header: (s) =>
      `<header><strong>The Jam Pantry</strong><details><summary>Basket (${s.shop.count})</summary>${s.shop.count ? `${s.lines()}<a href="/checkout">Checkout</a>` : "Nothing here yet"}</details></header>`,
    added: () => redirect("/"),
  }),
};
