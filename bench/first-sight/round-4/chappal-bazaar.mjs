// Ant Design's segmented control, and a "Buy now" that skips the cart.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[title='UK 8']", "text=BUY NOW", see("#f-street")],
  products: catalog(
    { tan: ["Kolhapuri Chappal, Tan", 1299], black: ["Kapshi Chappal, Black", 1599] },
    { options: { size: ["UK 7", "UK 8"] } },
  ),
  routes: storefront({
    name: "Chappal Bazaar",
    locale: "en-IN",
    currency: "INR",
    head: APP,
    buy: (p, s) => s.addForm(p, '<div id="app"></div>'),
    added: () => redirect("/checkout"),
  }),
};
