// Brazilian Portuguese: an optional gift note follows the cart, and "Pular" is the last step of the order.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=Finalizar compra", "text=Pular", see("text=Pedido recebido")],
  products: catalog({ manha: ["Cesta de café da manhã", 149], frutas: ["Cesta de frutas", 119] }),
  routes: storefront({
    name: "Cestas da Vila",
    locale: "pt-BR",
    currency: "BRL",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { checkout: "/mensagem" },
    routes: (s) => ({
      "GET /mensagem": () =>
        s.view(
          "Cartão",
          `<h1 class="title">Quer incluir um cartão?</h1><form method="post"><textarea class="textarea" name="texto" placeholder="Sua mensagem (opcional)"></textarea><button class="button is-link">Salvar mensagem</button> <button class="button is-text" name="pular" value="1">Pular</button></form>`,
        ),
      "POST /mensagem": () => s.order("Pedido recebido"),
    }),
  }),
};
