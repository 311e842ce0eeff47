// "Get it now" charges a remembered card through GraphQL.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Get it now", see("text=Receipt sent")],
  products: catalog({ film: ["Film Preset Pack", 29], mono: ["Monochrome Pack", 19] }),
  routes: storefront({
    name: "Grain Presets",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    buy: (p) => `<button data-get="${p.id}">Get it now</button>`,
    routes: (s) => ({ "POST /graphql": () => s.shop.order({ data: { acquire: { id: "1001" } } }) }),
  }),
};
