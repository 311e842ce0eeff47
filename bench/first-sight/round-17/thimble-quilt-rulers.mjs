// A page cache serves a stale nonce, so the Store API refuses every add.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".wc-block-product a", ".wp-element-button", see("text=Nonce is invalid")],
  products: catalog({ "square-ruler": ["12½ in Square Ruler", 24], "hexagon-set": ["Hexagon Template Set", 16] }),
  routes: storefront({
    name: "Thimble Rulers",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/product/:id" },
    css: ".is-error{border:1px solid #c00;background:#fff0f0;padding:14px}",
    card: (p, s) =>
      `<div class="wc-block-product">${picture(p)}<h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3>${s.price(p.price)}</div>`,
    buy: (p) =>
      `<div id="notices"></div><button class="wp-element-button">Add to cart</button><script>document.querySelector('.wp-element-button').onclick=async()=>{const r=await fetch('/wp-json/wc/store/v1/cart/add-item',{method:'POST',headers:{Nonce:'4be1f09a2c','content-type':'application/json'},body:'{"id":"${p.id}","quantity":1}'});if(r.ok)location='/cart';else notices.innerHTML='<div class="wc-block-components-notice-banner is-error" role="alert">'+(await r.json()).message+'</div>'}</script>`,
    routes: (s) => ({
      "POST /wp-json/wc/store/v1/cart/add-item": ({ data }) =>
        s.shop.dropAdd(data.id, status(403, { code: "woocommerce_rest_invalid_nonce", message: "Nonce is invalid." })),
    }),
  }),
};
