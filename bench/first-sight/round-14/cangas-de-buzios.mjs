// A Nuvemshop-like theme: a Swiper shelf, “Comprar” for the add, and a SweetAlert2 confirmation.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".item-link", ".js-addtocart", ".swal2-confirm", "[name=go_to_checkout]", see("[name=zipcode]")],
  products: catalog({
    "canga-tucano": ["Canga Tucano", 89.9],
    "canga-mandala": ["Canga Mandala", 79.9],
    "canga-ondas": ["Canga Ondas", 79.9],
    "canga-coqueiro": ["Canga Coqueiro", 94.9],
  }),
  routes: storefront({
    name: "Maré Alta Búzios",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    paths: {
      list: "/produtos/",
      product: "/produtos/:id/",
      add: "/comprar/",
      cart: "/carrinho/",
      checkout: "/checkout/v3/start/1840/a9f",
    },
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      script("swiper/swiper-bundle.min.js") +
      script("sweetalert2/dist/sweetalert2.all.min.js"),
    home: (s) =>
      `<h1>Destaques</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide js-item-product"><a class="item-link" href="${s.link(p)}" title="${p.name}">${picture(p, 300)}<div class="js-item-name">${p.name}</div><b>${s.price(p.price)}</b></a><br><small>3x de ${s.price(p.price / 3)} sem juros</small></div>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper('.swiper', { slidesPerView: 3, navigation: { nextEl: '.swiper-button-next' } })</script>`,
    buy: (p, s) =>
      `<p>5% de desconto no Pix</p>${s.addForm(p, '<input type="submit" class="js-addtocart js-prod-submit-form" value="Comprar">')}<p><label>Meios de envio <input type="tel" placeholder="Seu CEP"></label> <button type="button" onclick="this.nextSibling.hidden=false">Calcular</button><span hidden> PAC R$ 22,00</span></p><script>document.getElementById('buy').onsubmit = async (e) => { e.preventDefault(); const c = await (await fetch('/comprar/', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) })).json(); document.getElementById('count').textContent = c.count; const r = await Swal.fire({ icon: 'success', title: 'Adicionado ao carrinho!', showCancelButton: true, confirmButtonText: 'Ver carrinho', cancelButtonText: 'Continuar comprando' }); if (r.isConfirmed) location = '/carrinho/'; };</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form method="post" action="/carrinho/">${s.lines()}<input type="submit" name="go_to_checkout" value="Iniciar compra"></form>`,
    checkout: (s) =>
      `<p>Carrinho › <b>Entrega</b> › Pagamento</p><form method="post"><h2>Dados de contato</h2>${inputs("wrapped", { email: "E-mail", name: "Nome completo", cpf: "CPF", zipcode: "CEP" })}<button>Fazer pedido</button></form>${s.lines()}`,
    routes: (s) => ({ "POST /carrinho/": () => redirect(s.paths.checkout) }),
  }),
};
