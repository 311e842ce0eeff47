// The checkout's page was deleted, so the cart's link finds the theme's 404.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=nem található")],
  products: catalog({ tulipan: ["Tulipán pohár", 1900], kancso: ["Kancsó", 5400] }),
  routes: storefront({
    name: "Pohárház",
    locale: "hu-HU",
    currency: "HUF",
    paths: { checkout: "/penztar-2" },
    routes: (s) => ({ "GET /penztar-2": () => status(404, s.view("404", "<h1>Az oldal nem található</h1>")) }),
  }),
};
