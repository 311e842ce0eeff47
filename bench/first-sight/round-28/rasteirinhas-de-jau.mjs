import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "rasteira-tranca": ["Rasteira Trança", 119.9], "rasteira-no": ["Rasteira Nó Caramelo", 99.9] },
    { options: { numero: ["34", "35", "36", "37"] }, soldOut: ["34"] },
  ),
  routes: storefront({
    name: "Pé de Jaú",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    paths: { list: "/sandalias", product: "/:id/p", cart: "/checkout/cart", checkout: "/checkout/email" },
    words: { cart: "Sacola" },
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      stylesheet("toastify-js/src/toastify.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      script("toastify-js/src/toastify.js"),
    buy: (p, s) =>
      `<p>ou 3x de ${s.price(p.price / 3)} sem juros</p>${s.addForm(p, `<select name="numero"><option value="">Numeração</option>${optionTags(p.options.numero, p.soldOut)}</select><p style="clear:both;padding-top:16px"><button class="buy-button">COMPRAR</button></p>`)}<form onsubmit="this.lastChild.textContent=' PAC: R$ 21,90';return false"><label>Calcule o frete <input name="cep" placeholder="00000-000" required></label> <button>OK</button><span></span></form><script>NiceSelect.bind(buy.numero, { placeholder: "Numeração" }); buy.onsubmit = async (e) => { e.preventDefault(); if (!buy.numero.value) return Toastify({ text: "Selecione a numeração" }).showToast(); const r = await fetch(buy.action, { method: "POST", body: new FormData(buy) }); count.textContent = (await r.json()).count; Toastify({ text: "Produto adicionado à sacola", gravity: "bottom" }).showToast(); };</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a href="/">Escolher mais produtos</a> <a id="cart-to-orderform" href="/checkout/email">Fechar pedido</a>`,
    checkout: () =>
      `<form method="post" action="/checkout/profile"><h1>Para finalizar a compra, informe seu e-mail.</h1><p>Rápido. Fácil. Seguro.</p><input id="client-pre-email" type="email" name="email" placeholder="seu@email.com" required> <button>Continuar</button></form>`,
    routes: (s) => ({ "POST /checkout/profile": () => s.shop.sent("e-mail", redirect(s.paths.checkout)) }),
  }),
  solution: [
    "text=Rasteira Trança",
    ".nice-select",
    "li[data-value='36']",
    ".buy-button",
    see("text=adicionado"),
    "header a:has-text('Sacola')",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
};
