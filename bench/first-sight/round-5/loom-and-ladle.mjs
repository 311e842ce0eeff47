// The search service behind the product grid is down.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=could not load")],
  products: catalog({ apron: ["Linen Apron", 42], mitt: ["Oven Mitt", 16] }),
  routes: storefront({
    name: "Loom & Ladle",
    locale: "en-US",
    currency: "USD",
    head: APP,
    home: () => `<h1>New in</h1><div id="hits">Loading…</div>`,
    list: () => `<div id="hits">Loading…</div>`,
    routes: () => ({ "GET /api/search": () => status(503, { error: "index unavailable" }) }),
  }),
};
