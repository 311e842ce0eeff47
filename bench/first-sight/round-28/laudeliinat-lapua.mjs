import { catalog, each, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { usva: ["Laudeliina Usva", 32.9], kaisla: ["Laudeliina Kaisla", 36.9] },
    { options: { koko: ["46 × 60 cm", "46 × 150 cm"] } },
  ),
  routes: storefront({
    name: "Lakeuden Pellava",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/sauna", product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    buy: (p) =>
      `<p>Pestyä pellavaa, kudottu Lapualla.</p><a class="button" href="/tuote/${p.id}/koko" up-layer="new drawer" up-position="right" up-size="large" up-history="false">Valitse koko ja osta</a>`,
    routes: (s) => ({
      "GET /tuote/:id/koko": ({ product }) =>
        s.view(
          product.name,
          `<h2>${product.name}</h2>${s.addForm(product, `${each(product.options.koko, (v) => `<p><label><input type="radio" name="koko" value="${v}" required> ${v}</label></p>`)}<button>Lisää koriin</button>`, "up-submit")}`,
        ),
    }),
  }),
  solution: [
    "text=Laudeliina Usva",
    "text=Valitse koko ja osta",
    "[name=koko]",
    "text=Lisää koriin",
    "text=Siirry kassalle",
    see("#f-email"),
  ],
};
