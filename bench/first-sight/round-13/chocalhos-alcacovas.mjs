// Magnific Popup shows the cart.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-checkout",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "chocalho-de-ferro": ["Chocalho de ferro", 28], "coleira-de-couro": ["Coleira de couro", 19] }),
  routes: storefront({
    name: "Chocalhos do Alentejo",
    locale: "pt-PT",
    currency: "EUR",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><p><a class="product-item-link" href="${s.link(p)}">${p.name}</a></p><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout'"><span>${s.words.checkout}</span></button>`,
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    added: (s) =>
      new Response(
        `<div style="background:#fff;position:relative;margin:auto;max-width:440px;padding:30px">${s.lines()}<a class="to-checkout" href="${s.paths.checkout}">${s.words.checkout}</a></div>`,
        { headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) } },
      ),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');jQuery.magnificPopup.open({items:{src:html,type:'inline'}})})</script>`,
  }),
};
