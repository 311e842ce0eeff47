// In the manner of VTEX: "Comprar" fills the cart, a Notyf toast, and hash steps that open on the e-mail.
import { catalog, each, page, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".vtex-product-summary a",
    ".skuSelectorItem",
    "#comprar",
    see(".notyf__toast"),
    ".minicart",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  products: catalog(
    { "coador-mancebo": ["Coador com Mancebo", 69.9], "refil-algodao": ["Refil de Algodão", 19.9] },
    { options: { tamanho: ["Individual", "Família"] } },
  ),
  routes: storefront({
    name: "Café Coado",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/utensilios", product: "/:id/p", cart: "/checkout/", add: "/api/checkout/pub/orderForm/9c1/items" },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    css: ".skuSelectorItem{display:inline-block;border:1px solid #999;padding:8px;margin:4px;cursor:pointer}.skuSelectorItem--selected{outline:2px solid}",
    cartLink: (s) => `<a class="minicart" href="/checkout/#/cart">Sacola <span id="count">${s.shop.count}</span></a>`,
    card: (p, s) =>
      `<section class="vtex-product-summary"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3>${s.price(p.price)}<br><small>ou 3x de ${s.price(p.price / 3)} sem juros</small></a></section>`,
    buy: (p, s) =>
      `<p>Tamanho</p>${each(p.options.tamanho, (t) => `<div role="button" tabindex="0" class="skuSelectorItem">${t}</div>`)}<p><button id="comprar">COMPRAR</button></p><label>Calcule o frete <input name="cep" placeholder="00000-000"></label><script>let tamanho;const n=new Notyf(),skus=document.querySelectorAll('.skuSelectorItem');skus.forEach(k=>k.onclick=()=>{tamanho=k.textContent;skus.forEach(o=>o.classList.toggle('skuSelectorItem--selected',o===k))});comprar.onclick=async()=>{if(!tamanho)return n.error('Selecione o tamanho');const r=await fetch('${s.paths.add}',{method:'POST',body:JSON.stringify({id:'${p.id}',tamanho})});count.textContent=(await r.json()).count;n.success('Item adicionado à sacola')}</script>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({
      "GET /checkout": () => s.cartPage(),
      "GET /checkout/": () =>
        page({
          title: "Finalizar compra",
          lang: "pt-BR",
          css: "",
          body: `<header><a href="/">Café Coado</a>Ambiente seguro</header><main id="carrinho"><h1>Meu carrinho</h1>${s.shop.count ? `${s.lines()}<a id="cart-to-orderform" href="#/email">Fechar pedido</a>` : s.words.empty}</main><main id="passo"></main><script>(onhashchange=async()=>{carrinho.hidden=location.hash==='#/email';passo.innerHTML=carrinho.hidden?await(await fetch('/checkout/templates/email')).text():''})()</script>`,
        }),
      "GET /checkout/templates/email": () =>
        s.shop.checkout(
          `<form onsubmit="return false"><h3>Para finalizar a compra, informe seu e-mail.</h3><input id="client-pre-email" type="email" placeholder="seu@email.com"><button>Continuar</button></form>`,
        ),
    }),
  }),
};
