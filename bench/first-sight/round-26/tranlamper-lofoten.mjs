import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    { id: "kole", name: "Kole i smijern", price: 690, soldOut: true },
    ...catalog({ messing: ["Tranlampe i messing", 1190], veke: ["Veker, 10 stk", 79] }),
  ],
  solution: ["h3:has-text('messing')", "#buy button", "up-drawer >> text=Til kassen", see("[name=street]")],
  routes: storefront({
    name: "Lofotlampa",
    locale: "nb-NO",
    currency: "NOK",
    structured: true,
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    paths: { list: "/produkter", product: "/produkter/:id", cart: "/handlekurv", checkout: "/kasse" },
    css: "up-drawer main{padding:0}",
    cartLink: (site) =>
      `<a id="basket" up-hungry up-if-layer="any" href="/handlekurv" up-layer="new drawer" up-position="right" up-size="large">Handlekurv (${site.shop.count})</a>`,
    buy: (product, site) =>
      product.soldOut
        ? `<p>Utsolgt</p><form method="post" action="/varsle"><input type="email" name="email" placeholder="Din e-post" required> <button>Gi meg beskjed</button></form>`
        : site.addForm(
            product,
            "<button>Kjøp</button>",
            `up-submit up-layer="new drawer" up-position="right" up-size="large" up-history="false"`,
          ),
    routes: (site) => ({ "POST /varsle": () => site.shop.sent("stock alert", redirect("/")) }),
  }),
};
