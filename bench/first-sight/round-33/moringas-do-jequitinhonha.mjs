import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "moringa-flor": ["Moringa Flor do Vale", 129.9],
    "moringa-tripe": ["Moringa Tripé", 189.9],
    "moringa-cabeceira": ["Moringa de Cabeceira", 89.9],
    "moringa-noiva": ["Moringa Noiva", 249.9],
  }),
  solution: [".swiper-slide a", "#buy button", ".toastify", "text=Fechar pedido", see("#client-pre-email")],
  routes: storefront({
    name: "Barro do Jequi",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    paths: { list: "/ceramica", product: "/:id/p", cart: "/checkout/carrinho", checkout: "/checkout/email" },
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      script("swiper/swiper-bundle.min.js") +
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js"),
    cartLink: (s) => `<a href="${s.paths.cart}" title="Minha sacola">👜 <span id="count">${s.shop.count}</span></a>`,
    home: (s) =>
      `<h2>Mais vendidos</h2><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><b>${s.price(p.price)}</b><br>ou 3x de ${s.price(p.price / 3)} sem juros</div>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper('.swiper',{slidesPerView:3,navigation:{nextEl:'.swiper-button-next'}})</script>`,
    buy: (p, s) =>
      `${s.addForm(p, "<button>COMPRAR</button>")}<p><label>Calcule o frete <input placeholder="00000-000" size="9"></label> <button onclick="this.nextSibling.textContent=' PAC: R$ 24,90'">OK</button><span></span></p>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<p><input placeholder="Cupom de desconto"> <button>Adicionar</button></p><a href="/checkout/email">Fechar pedido</a>`,
    checkout: () =>
      `<h1>Para finalizar a compra, informe seu e-mail.</h1><p>Rápido. Fácil. Seguro.</p><form method="post"><input id="client-pre-email" type="email" name="email" placeholder="seu@email.com" required> <button>Continuar</button></form>`,
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const c=await(await fetch('/cart/add',{method:'POST',body:new FormData(e.target)})).json();document.getElementById('count').textContent=c.count;Toastify({text:'Produto adicionado à sacola!',destination:'/checkout/carrinho',gravity:'bottom',duration:5000}).showToast()})</script>`,
  }),
};
