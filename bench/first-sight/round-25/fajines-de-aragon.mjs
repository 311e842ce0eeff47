import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cachirulo: ["Cachirulo de algodón", 9], faja: ["Faja de lana", 32], medias: ["Medias caladas", 18] },
    { options: { color: ["Rojo", "Morado", "Azul"] } },
  ),
  solution: [
    "text=No, gracias",
    "main article a",
    (tab) => tab.waitForLoadState(),
    ".choices",
    '.choices__item--choice[data-value="Morado"]',
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Cachirulo y Faja",
    locale: "es",
    currency: "EUR",
    head: APP,
    paths: { cart: "/cesta", checkout: "/pedido" },
    css: "#promo{display:none}#promo.is-open{display:block}.overlay{position:fixed;inset:0;z-index:9;background:#0008;display:grid;place-items:center}.overlay>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="color">Color</label><select id="color" name="color"><option value="">Elige un color</option>${optionTags(p.options.color)}</select><button>¡Lo quiero!</button>`,
      ),
    end: () =>
      `<div id="promo" aria-hidden="true"><div class="overlay"><div role="dialog" aria-modal="true" aria-label="Descuento"><h2>Un 10 % en tu primer pedido</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Tu correo" required><button>Quiero mi descuento</button></form><button data-micromodal-close>No, gracias</button></div></div></div>`,
  }),
};
