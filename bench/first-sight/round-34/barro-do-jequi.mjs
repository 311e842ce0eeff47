import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

/** A Materialize select, a freight calculator, and a checkout that first asks for an e-mail address. */
export default {
  expected: "works",
  products: catalog(
    { "moringa-boneca": ["Moringa boneca", 149.9], "moringa-lisa": ["Moringa lisa com copo", 89.9] },
    { options: { cor: ["Terracota", "Tabatinga"] } },
  ),
  solution: [
    "article a",
    "input.select-dropdown",
    ".dropdown-content li:has-text('Terracota')",
    "#buy .btn",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  routes: storefront({
    name: "Barro do Jequi",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/:id/p", cart: "/checkout/cart", checkout: "/checkout/email" },
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    buy: (p, s) =>
      `<p>ou 3x de ${s.price(p.price / 3)} sem juros</p>${s.addForm(p, `<div class="input-field"><select id="cor" name="cor"><option value="" disabled selected>Selecione</option>${optionTags(p.options.cor)}</select><label for="cor">Cor</label></div><button class="btn filled">Comprar</button>`)}<p>Calcule o frete</p><input placeholder="Digite seu CEP"><button type="button" onclick="this.nextElementSibling.hidden=false">OK</button><p hidden>PAC: R$ 24,90</p><script>M.FormSelect.init(document.querySelectorAll("select"))</script>`,
    cart: (s) =>
      `${s.lines()}<a href="/">Escolher mais produtos</a> <a class="btn filled" id="cart-to-orderform" href="/checkout/email">Fechar pedido</a>`,
    checkout: () =>
      `<form method="post"><h4>Para finalizar a compra, informe seu e-mail.</h4><p>Rápido. Fácil. Seguro.</p><input id="client-pre-email" type="email" name="email" placeholder="seu@email.com" required><button class="btn filled">Continuar</button></form>`,
  }),
};
