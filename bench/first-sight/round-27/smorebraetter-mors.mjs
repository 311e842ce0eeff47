import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    eg: ["Smørebræt i eg", 129],
    ask: ["Smørebræt i ask", 109],
    holder: ["Holder til seks brætter", 199],
  }),
  solution: ["article a", "up-modal #buy button", "main a.button", see("#f-email")],
  routes: storefront({
    name: "Smørebrætter fra Mors",
    locale: "da-DK",
    currency: "DKK",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    paths: { cart: "/kurv", checkout: "/kassen" },
    card: (product, site) =>
      `<article><a href="${site.link(product)}" up-layer="new modal" up-target=".summary" up-history="false">${picture(product)}<h3>${product.name}</h3></a>${site.price(product.price)}</article>`,
    buy: (product, site) =>
      site.addForm(
        product,
        "<p>På lager, sendes i morgen</p><button>Læg i kurv</button>",
        `up-submit up-layer="root" up-target="body"`,
      ),
  }),
};
