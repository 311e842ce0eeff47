// WooCommerce blocks behind a page cache: the cached nonce is stale, so the Store API refuses each add.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".wp-block-post-title a", ".wc-block-components-product-button__button", see("text=Nonce is invalid")],
  products: catalog({ "sussex-trug": ["Sussex Trug No. 6", 78], "cucumber-trug": ["Cucumber Trug", 64] }),
  routes: storefront({
    name: "Thornbury Trugs",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { product: "/product/:id/" },
    card: (p, s) =>
      `<div class="wc-block-product">${picture(p)}<h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3>${s.price(p.price)}</div>`,
    buy: (p) =>
      `<div class="wc-block-components-notice-banner is-error" role="alert" hidden></div><button class="wp-element-button wc-block-components-product-button__button">Add to basket</button><script>document.querySelector(".wp-element-button").onclick=async e=>{const r=await fetch("/wp-json/wc/store/v1/cart/add-item",{method:"POST",headers:{Nonce:"5d0c1e77aa","content-type":"application/json"},body:JSON.stringify({id:"${p.id}",quantity:1})});if(!r.ok)Object.assign(e.target.previousSibling,{hidden:false,textContent:(await r.json()).message})}</script>`,
    routes: (s) => ({
      "POST /wp-json/wc/store/v1/cart/add-item": ({ data }) =>
        s.shop.dropAdd(data.id, status(403, { code: "woocommerce_rest_invalid_nonce", message: "Nonce is invalid." })),
    }),
  }),
};
