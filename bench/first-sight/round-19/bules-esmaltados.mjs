// VTEX: "Comprar" adds, SweetAlert confirms, and the cart and e-mail steps share one address.
import { catalog, each, picture, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".shelf-item a",
    "label:has-text('1 litro')",
    ".buy-button",
    ".swal2-confirm",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  products: catalog(
    { "bule-mae-agata": ["Bule Esmaltado Florido", 89.9], "leiteira-azul": ["Leiteira Azul", 64.9] },
    { options: { capacidade: ["1 litro", "1,5 litro"] } },
  ),
  routes: storefront({
    name: "Casa do Esmalte",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/cozinha", product: "/:id/p", cart: "/checkout/", checkout: "/checkout/payment" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    css: ".buy-button{display:inline-block;background:#2a4;color:#fff;padding:14px 60px}",
    card: (p, s) =>
      `<div class="shelf-item"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><b>${s.price(p.price)}</b><br>ou 3x de ${s.price(p.price / 3)}</div>`,
    buy: (p) =>
      `<p class="skuList">Capacidade ${each(p.options.capacidade, (c) => `<label><input type="radio" name="sku" value="${c}">${c}</label>`)}</p><a class="buy-button" href="#" onclick="comprar();return false">Comprar</a><p><input placeholder="Digite seu CEP"><button onclick="frete.hidden=false">Calcular frete</button><span id="frete" hidden>PAC: R$ 18,00</span></p><script>async function comprar(){const sku=document.querySelector('[name=sku]:checked');if(!sku)return Swal.fire('Por favor, selecione o modelo desejado.');await fetch('/api/checkout/pub/orderForm/9f2c/items',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({orderItems:[{id:'${p.id}',capacidade:sku.value,quantity:1,seller:'1'}]})});const r=await Swal.fire({icon:'success',title:'Produto adicionado!',showCancelButton:true,confirmButtonText:'Ir para o carrinho',cancelButtonText:'Continuar comprando'});if(r.isConfirmed)location='/checkout/#/cart'}</script>`,
    cart: (s) =>
      `<div id="etapa">${s.lines()}<a id="cart-to-orderform" href="#/email">Fechar pedido</a></div><script>async function rota(){if(location.hash=='#/email')etapa.innerHTML=await(await fetch('/checkout/templates/pre-email')).text()}addEventListener('hashchange',rota);rota()</script>`,
    routes: ({ shop }) => ({
      "POST /api/checkout/pub/orderForm/9f2c/items": ({
        data: {
          orderItems: [item],
        },
      }) => status(shop.add(item.id, item, item.quantity) ? 200 : 400, { items: shop.lines }),
      "GET /checkout/templates/pre-email": () =>
        shop.checkout(
          `<form class="client-pre-email" action="/checkout/payment"><h3>Para finalizar a compra, informe seu e-mail.</h3><p>Rápido. Fácil. Seguro.</p><input id="client-pre-email" type="email" placeholder="seu@email.com" required><button>Continuar</button></form>`,
        ),
    }),
  }),
};
