import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    glans: ["Hjerter i glanspapir", 49],
    strimler: ["Stjernestrimler", 39],
    skabelon: ["Skabelonsæt", 79],
  }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "up-modal #buy button",
    "up-modal a.btn",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Hjerteflet",
    locale: "da",
    currency: "DKK",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    paths: { product: "/vare/:id", cart: "/kurv", checkout: "/kasse" },
    css: "up-modal .summary+*{display:none}up-modal .grid>img{width:200px;height:200px}",
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new modal" up-size="large">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<label>Antal <input type="number" name="quantity" value="1" min="1"></label> <button>Læg i kurv</button>',
        "up-submit up-disable",
      ),
  }),
};
