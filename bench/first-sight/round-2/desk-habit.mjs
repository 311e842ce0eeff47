// Dead control: a React Bootstrap button lost its handler when the prop was renamed.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "text=Add to cart", "text=Add to cart", "header >> text=Cart", see("text=is empty")],
  products: catalog({ riser: ["Walnut Monitor Riser", 119], mat: ["Wool Felt Desk Mat", 59] }),
  routes: storefront({
    name: "Desk Habit",
    locale: "en-CA",
    currency: "CAD",
    head: APP,
    structured: true,
    paths: { list: "/collections/all", product: "/collections/all/products/:id" },
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
  }),
};
