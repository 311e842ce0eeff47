// Choosing the way to pay in the cart sends the form, and that closes the order.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "[value=conta]", see("text=Encomenda registada")],
  products: catalog({ branco: ["Tinta branca 15 L", 59], rolo: ["Rolo antigota", 6] }),
  routes: storefront({
    name: "Tintas da Obra",
    locale: "pt-PT",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/carrinho/pagamento" onchange="this.submit()"><fieldset><legend>Para continuar, escolha o pagamento</legend><label><input type="radio" name="metodo" value="conta" required> Conta corrente</label> <label><input type="radio" name="metodo" value="balcao"> Ao balcão</label></fieldset></form>`,
    routes: (s) => ({ "POST /carrinho/pagamento": () => s.order("Encomenda registada") }),
  }),
};
