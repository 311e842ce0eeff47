// Turbo in Norwegian: the cart's way on looks like a link, and its data-turbo-method posts the order.
import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=Fortsett", see("text=Takk for")],
  products: catalog({ tulipan: ["Tulipanbukett", 349], amaryllis: ["Amaryllis i potte", 279] }),
  routes: storefront({
    name: "Blomsterbudet",
    locale: "nb-NO",
    currency: "NOK",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    paths: { list: "/blomster", product: "/blomster/:id", add: "/line_items", cart: "/handlekurv" },
    cart: (s) =>
      `${s.lines()}<p>Leveres til kontoret, med faktura som avtalt.</p><a href="/leveranser" data-turbo-method="post">Fortsett</a>`,
    routes: (s) => ({
      "POST /leveranser": () => s.shop.order(redirect("/takk")),
      "GET /takk": () => s.view("Takk", "<h1>Takk for bestillingen</h1>"),
    }),
  }),
};
