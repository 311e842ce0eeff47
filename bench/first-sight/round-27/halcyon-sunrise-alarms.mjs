import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ dawn: ["Dawn Alarm", 89], "dawn-mini": ["Dawn Mini", 59] }),
  solution: [see("text=We couldn't load products")],
  routes: storefront({
    name: "Halcyon",
    locale: "en-US",
    currency: "USD",
    head: APP,
    home: () => `<h1>Wake with the light</h1><div id="hits">Loading…</div>`,
    list: () => `<div id="hits">Loading…</div>`,
    routes: () => ({ "GET /api/search": () => status(403, { message: "Search plan expired" }) }),
  }),
};
