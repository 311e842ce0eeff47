import { catalog, inputs, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    tipiti: ["Tipiti de arumã", 68],
    peneira: ["Peneira de farinha", 42],
    abano: ["Abano trançado", 19],
  }),
  solution: ["main article a", (tab) => tab.waitForLoadState(), "#buy button", "main a.btn", see("#f-email")],
  routes: storefront({
    name: "Tipiti do Pará",
    locale: "pt-BR",
    currency: "BRL",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    paths: { product: "/produto/:id", cart: "/carrinho" },
    css: "main nav{height:auto;box-shadow:none}",
    buy: (p, s) =>
      `<p>3x de ${s.price(p.price / 3)} sem juros</p>${s.addForm(p, '<button class="btn filled waves-effect">Comprar</button>')}<p>Calcule o frete</p><input id="cep" placeholder="CEP"><button class="btn outlined" onclick="new M.Toast({text:'PAC: R$ 24,00 em até 9 dias'})">OK</button>`,
    cart: (s) =>
      `${s.lines()}<form><label>Calcule o frete <input name="cep" placeholder="00000-000"></label><button class="btn outlined">Calcular</button></form><p><a href="/">Continuar comprando</a> <a class="btn filled" href="/checkout">Fechar pedido</a></p>`,
    checkout: (s) =>
      `<h4>Para finalizar a compra, informe seu e-mail.</h4><p>Rápido. Fácil. Seguro.</p><form method="post">${inputs("labelled", { email: "E-mail" })}<button class="btn filled">Continuar</button></form>${s.lines()}`,
  }),
};
