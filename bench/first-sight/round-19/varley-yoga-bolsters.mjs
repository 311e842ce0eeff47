// A page cache serves a stale nonce, so the Store API refuses every add.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", ".wc-block-components-button", see("text=Nonce is invalid")],
  products: catalog({ round: ["Round Bolster", 54], pranayama: ["Pranayama Bolster", 39] }),
  routes: storefront({
    name: "Varley Yoga",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p) =>
      `<div id="notices" role="alert"></div><button class="wc-block-components-button" onclick="fetch('/wp-json/wc/store/v1/cart/add-item',{method:'POST',headers:{Nonce:'5be1c0','content-type':'application/json'},body:JSON.stringify({id:'${p.id}',quantity:1})}).then(async r=>r.ok?location='/cart':notices.textContent=(await r.json()).message)">Add to cart</button>`,
    routes: ({ shop }) => ({
      "POST /wp-json/wc/store/v1/cart/add-item": ({ data }) =>
        shop.dropAdd(data.id, status(403, { code: "woocommerce_rest_invalid_nonce", message: "Nonce is invalid." })),
    }),
  }),
};
