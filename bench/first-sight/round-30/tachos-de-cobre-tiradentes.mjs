import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "tacho-5l": ["Tacho de cobre 5 L", 289],
    "tacho-10l": ["Tacho de cobre 10 L", 449],
    pa: ["Pá de madeira para doce", 39],
  }),
  solution: ["article a", "#buy button", ".swal2-confirm", "text=Fechar pedido", see("[name=email]")],
  routes: storefront({
    name: "Cobre Mineiro",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/produto/:id", cart: "/carrinho/index" },
    head: APP,
    buy: (p, s) =>
      `<p>ou 6x de ${s.price(p.price / 6)} sem juros</p>${s.addForm(p, "<button>Comprar</button>")}<form action="/info/delivery"><p>Calcule o frete</p><input name="cep" placeholder="00000-000"> <button>OK</button></form>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<form><label>CEP <input name="cep"></label> <button>Calcular</button></form><form><label>Cupom de desconto <input name="cupom"></label> <button>Usar cupom</button></form><p><a href="/">Continuar comprando</a> <a href="/checkout">Fechar pedido</a></p>`,
    checkout: (s) =>
      `<h1>Para finalizar a compra, informe seu e-mail</h1><form method="post"><input type="email" name="email" placeholder="seu@email.com" required> <button>Continuar</button></form>${s.lines()}`,
  }),
};
