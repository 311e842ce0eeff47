// Tingle shows a newsletter offer once, and the cart asks for an optional postcode.
import { APP, catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".tingle-modal__close",
    "article a",
    "label:has-text('37/38')",
    "#buy button",
    "text=Fechar pedido",
    see("#f-street"),
  ],
  products: catalog(
    { praia: ["Chinelo Praia", 49], slide: ["Slide Conforto", 79] },
    { options: { n: ["35/36", "37/38"] } },
  ),
  routes: storefront({
    name: "Chinelos Maré",
    locale: "pt-BR",
    currency: "BRL",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js") + APP,
    words: { cart: "Sacola" },
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(p.options.n, (v) => `<label><input type="radio" name="n" value="${v}">${v}</label>`)}<p><button>COMPRAR</button></p>`,
      ),
    cart: (s) =>
      `${s.lines()}<form><label>Calcule o frete <input name="cep" placeholder="CEP"></label><button>OK</button></form><a href="/checkout">Fechar pedido</a>`,
  }),
};
