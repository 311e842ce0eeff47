import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      terciopelo: ["Falda de camilla de terciopelo", 59],
      pano: ["Falda de paño de Béjar", 79],
      tapete: ["Tapete de ganchillo", 25],
    },
    { options: { medida: ["Redonda 80", "Redonda 90", "Rectangular 120"] } },
  ),
  solution: [
    "#boletin button[data-micromodal-close]",
    "article a",
    ".choices",
    '.choices__item--choice:has-text("Redonda 90")',
    "#buy > button",
    "main .btn-primary",
    see("#f-email"),
  ],
  routes: storefront({
    name: "La Mesa Camilla",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/tienda", product: "/tienda/:id", cart: "/cesta", checkout: "/pedido" },
    head: stylesheet("choices.js/public/assets/styles/choices.min.css") + APP,
    css: "#boletin{display:none}#boletin.is-open{display:block}.velo{position:fixed;inset:0;z-index:9;background:#0008;display:grid;place-items:center}.velo>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="medida">Medida de tu mesa</label><select id="medida" name="medida"><option value="">Elige una medida</option>${optionTags(p.options.medida)}</select><button>Añadir a la cesta</button>`,
      ),
    end: () =>
      `<div id="boletin" aria-hidden="true"><div class="velo"><div role="dialog" aria-modal="true" aria-labelledby="bt"><h2 id="bt">Un 10 % en tu primer pedido</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Tu correo" required> <button>Lo quiero</button></form><p><button data-micromodal-close>Prefiero pasar frío</button></p></div></div></div>`,
  }),
};
