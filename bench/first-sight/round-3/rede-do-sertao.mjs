// Knockout in Brazilian Portuguese: the cart and an e-mail step are hash routes of one page.
import { catalog, each, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "label:has-text('Casal')", ".buy-button", "text=Fechar pedido", see("#client-pre-email")],
  products: catalog(
    { "rede-jaguaruana": ["Rede Jaguaruana de algodão", 249.9], "rede-varanda": ["Rede com varanda de crochê", 319.9] },
    { options: { tamanho: ["Solteiro", "Casal"] } },
  ),
  routes: storefront({
    name: "Rede do Sertão",
    locale: "pt-BR",
    currency: "BRL",
    head: script("knockout/build/output/knockout-latest.js"),
    paths: {
      list: "/redes",
      product: "/:id/p",
      add: "/api/checkout/pub/orderForm/8f2a/items",
      cart: "/checkout/",
      checkout: "/api/checkout/pub/profiles",
    },
    buy: (p, s) =>
      `<p>ou 10x de ${s.price(p.price / 10)} sem juros</p><div id="sku">${each(p.options.tamanho, (v) => `<label><input type="radio" name="t" value="${v}" data-bind="checked:size"> ${v}</label>`)}<p><a class="buy-button" href="#" data-bind="click:buy">Comprar</a></p></div><script>const size=ko.observable();ko.applyBindings({size,async buy(){if(!size())return alert("Por favor, selecione o modelo desejado.");await fetch("${s.paths.add}",{method:"POST",body:new URLSearchParams({id:"${p.id}",tamanho:size()})});location="/checkout/#/cart"}},sku)</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<div id="co"><div data-bind="visible:!email()">${s.lines()}<a href="/">Escolher mais produtos</a> <a href="#/email">Fechar pedido</a></div><form style="display:none" data-bind="visible:email"><h3>Para finalizar a compra, informe seu e-mail.</h3><p>Rápido. Fácil. Seguro.</p><input id="client-pre-email" type="email" placeholder="seu@email.com"><button>Continuar</button><p><a href="#/cart">Voltar para o carrinho</a></p></form></div><script>const email=ko.observable(false);(onhashchange=async()=>{const on=location.hash=="#/email";if(on)await fetch("${s.paths.checkout}");email(on)})();ko.applyBindings({email},co)</script>`,
  }),
};
