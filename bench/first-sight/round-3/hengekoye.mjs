// Error: under htmx, the Norwegian add is answered 502 by a gateway, and nothing is drawn.
import { catalog, script, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", wait(400)],
  products: catalog({ vidde: ["Hengekøye Vidde", 1199], tarp: ["Tarp 3×3", 899] }),
  routes: storefront({
    name: "Hengekøyebutikken",
    locale: "nb-NO",
    currency: "NOK",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p) =>
      `<div id="buy"><button hx-put="/api/handlekurv/linjer" hx-vals='{"id":"${p.id}"}' hx-target="#count">Legg i handlekurven</button></div>`,
    routes: (s) => ({
      "PUT /api/handlekurv/linjer": ({ data }) => s.shop.dropAdd(data.id, status(502, "<h1>502 Bad Gateway</h1>")),
    }),
  }),
};
