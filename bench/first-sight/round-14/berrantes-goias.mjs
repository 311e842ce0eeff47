// Broken: the cart still links to the checkout of a platform that the shop has left.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".nome-produto", ".botao-comprar", ".finalizar", see("text=Página não encontrada")],
  products: catalog({ "berrante-80": ["Berrante 80 cm", 260], guampa: ["Guampa de chifre", 75] }),
  routes: storefront({
    name: "Selaria Boiadeiro",
    locale: "pt-BR",
    currency: "BRL",
    paths: {
      list: "/artesanato",
      product: "/produto/:id",
      add: "/carrinho/produto/adicionar",
      cart: "/carrinho/index",
      checkout: "/loja-antiga/finalizar.php",
    },
    card: (p, s) =>
      `<div class="listagem-item">${picture(p)}<a class="nome-produto" href="${s.link(p)}">${p.name}</a><br><strong class="preco-promocional">${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      s.addForm(p, '<button class="botao botao-comprar principal">Comprar</button><p>Estoque: Disponível</p>'),
    cart: (s) =>
      `${s.lines()}<a href="/">Continuar comprando</a> <a class="botao finalizar" href="${s.paths.checkout}">Finalizar compra</a>`,
    routes: (s) => ({
      [`GET ${s.paths.checkout}`]: () =>
        status(404, s.view("Erro 404", "<h1>Página não encontrada</h1><p>O endereço acessado não existe mais.</p>")),
    }),
  }),
};
