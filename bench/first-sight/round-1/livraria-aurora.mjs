// Sign-in: the checkout demands an account, and making one demands a password too.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

const field = (label, type, name) =>
  `<div class="field"><label class="label">${label}<input class="input" type="${type}" name="${name}" required></label></div>`;
export default {
  expected: "checkout",
  solution: [
    "article a",
    "text=Adicionar ao carrinho",
    "text=Finalizar compra",
    see("[type=password]"),
    "text=Criar conta",
    see("text=Crie uma senha"),
  ],
  products: catalog({ 9781: ["O Rio e a Pedra", 54.9], 9782: ["Cadernos do Sertão", 62] }),
  routes: storefront({
    name: "Livraria Aurora",
    locale: "pt-BR",
    currency: "BRL",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { list: "/livros", product: "/livro/:id", add: "/carrinho/adicionar", cart: "/carrinho" },
    routes: (s) => ({
      "GET /checkout": () => redirect("/conta/entrar?next=/checkout"),
      "GET /conta/entrar": () =>
        s.view(
          "Entrar",
          `<h1 class="title">Entre para finalizar a compra</h1><form method="post" class="summary">${field("E-mail", "email", "email")}${field("Senha", "password", "senha")}<button class="button is-link">Entrar</button></form><p>Ainda não é cliente? <a href="/conta/nova">Criar conta</a></p>`,
        ),
      "GET /conta/nova": () =>
        s.view(
          "Criar conta",
          `<h1 class="title">Criar conta</h1><form method="post" class="summary">${field("E-mail", "email", "email")}${field("Crie uma senha", "password", "senha")}<button class="button is-link">Cadastrar</button></form>`,
        ),
      "POST /conta/*": () => s.shop.sent("sign-in", redirect("/conta/entrar")),
    }),
  }),
};
