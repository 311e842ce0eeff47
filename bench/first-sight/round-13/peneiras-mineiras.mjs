// Bulma; a freight calculator sits beside the button.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "peneira-de-taquara": ["Peneira de taquara", 45], gamela: ["Gamela", 110] }),
  routes: storefront({
    name: "Empório da Roça",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/loja", product: "/:id/p", add: "/carrinho/produto", cart: "/carrinho", checkout: "/checkout" },
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (p, s) =>
      `${s.addForm(p, `<p>ou 3x sem juros</p><button class="button is-success">Comprar</button>`)}<form action="/info/delivery"><label>Calcule o frete <input class="input" name="cep" placeholder="CEP"></label><button class="button">OK</button></form>`,
  }),
};
