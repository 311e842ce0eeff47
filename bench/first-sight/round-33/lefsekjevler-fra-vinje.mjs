import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    rutekjevle: ["Rutekjevle i bjørk", 449],
    rillekjevle: ["Rillekjevle", 399],
    bakstepinne: ["Bakstepinne 70 cm", 179],
  }),
  solution: ["article a", "up-modal #buy button", "up-modal >> text=Til kassen", see("#f-street")],
  routes: storefront({
    name: "Vinje Trevare",
    locale: "nb-NO",
    currency: "NOK",
    paths: { list: "/baking", product: "/vare/:id", add: "/kurv/legg-til", cart: "/kurv", checkout: "/kasse" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new" up-size="large" up-target="main">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}<br><small>20+ på lager</small></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Antall <input name="quantity" value="1" size="2"></label> <button>Kjøp</button>`,
        `up-submit up-target="main"`,
      ),
  }),
};
