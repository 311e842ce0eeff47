import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    bordflag: ["Bordflag på messingfod", 349],
    vimpel: ["Vimpel, 3 meter", 229],
    guirlande: ["Flagguirlande", 89],
  }),
  solution: [
    "article a",
    "#buy button",
    "up-drawer label:has-text('handelsbetingelserne')",
    "up-drawer button:has-text('Gå til kassen')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Skive Flagfabrik",
    locale: "da-DK",
    currency: "DKK",
    paths: { list: "/flag", product: "/flag/:id", cart: "/kurv", checkout: "/kasse" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    buy: (product, site) =>
      site.addForm(
        product,
        undefined,
        `up-submit up-layer="new drawer" up-position="right" up-size="large" up-target="main" up-history="false"`,
      ),
    cart: (site) =>
      `${site.lines()}<form method="post" action="/kurv"><p><label><input type="checkbox" name="nyhedsbrev"> Ja tak til nyhedsbrevet</label></p><p><label><input type="checkbox" name="betingelser" required> Jeg accepterer handelsbetingelserne</label></p><button>Gå til kassen</button></form>`,
    routes: (site) => ({
      "POST /kurv": ({ data }) =>
        data.nyhedsbrev ? site.shop.sent("newsletter", redirect("/kasse")) : redirect("/kasse"),
    }),
  }),
};
