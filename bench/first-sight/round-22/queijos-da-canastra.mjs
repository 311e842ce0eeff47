// A stock import set everything to zero: each product offers only a back-in-stock form.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".listagem-item a", see(".avise-me")],
  products: catalog(
    {
      "meia-cura": ["Canastra meia cura", 89],
      curado: ["Canastra curado 60 dias", 125],
      merendeiro: ["Merendeiro", 42],
    },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Queijos da Canastra",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    paths: { list: "/queijos", product: "/queijo-:id", cart: "/carrinho/index" },
    card: (p, s) =>
      `<div class="listagem-item produto-indisponivel"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)}</p><span class="bandeira">Esgotado</span></div>`,
    buy: () =>
      `<button disabled>Produto indisponível</button><form class="avise-me" method="post" action="/espera"><p>Esgotado. Avise-me quando chegar:</p><input type="email" name="email" placeholder="Seu e-mail" required> <button>Avise-me</button></form>`,
    routes: (s) => ({ "POST /espera": () => s.shop.sent("enquiry", redirect("/")) }),
  }),
};
