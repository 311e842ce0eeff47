// Unpoly opens products in a drawer layer.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ fa: ["Nyújtófa", 4900], deszka: ["Gyúródeszka", 12900] }),
  routes: storefront({
    name: "Konyhai Fatárgyak",
    locale: "hu-HU",
    currency: "HUF",
    head: script("unpoly/unpoly.min.js") + stylesheet("unpoly/unpoly.min.css"),
    paths: { product: "/termek/:id", cart: "/kosar", checkout: "/penztar" },
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new drawer" up-size="large" up-target=".summary">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
  }),
};
