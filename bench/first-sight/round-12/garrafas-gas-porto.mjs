// The cart's payment radios submit on change, and cash on delivery needs no more.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Pagar na entrega",
    see("text=registada"),
  ],
  products: catalog({ butano: ["Garrafa de butano", 31], propano: ["Garrafa de propano", 34] }),
  routes: storefront({
    name: "Gás ao Domicílio",
    locale: "pt-PT",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/carrinho/pagamento"><p>Morada: a habitual</p><fieldset><legend>Escolha como pagar para continuar</legend><label><input type="radio" name="metodo" value="cobranca" onchange="this.form.submit()"> Pagar na entrega</label></fieldset></form>`,
    routes: (s) => ({ "POST /carrinho/pagamento": () => s.order("Encomenda registada") }),
  }),
};
