// The add handler calls an animation plug-in that is no longer loaded, and never reaches its request.
import { catalog, picture, script, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /flyToCart is not a function/,
  solution: [
    ".item-box a",
    (tab) => tab.waitForLoadState(),
    ".add-to-cart-button",
    wait(500),
    "header a[href='/cart']",
    see("text=Your cart is empty"),
  ],
  products: catalog({ "hickory-fork": ["Hickory Fork Slingshot", 34], "band-set": ["Flat Band Set", 9] }),
  routes: storefront({
    name: "Copperhead",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { add: "/addproducttocart/details" },
    head: script("jquery/dist/jquery.min.js"),
    card: (p, s) =>
      `<div class="item-box"><div class="picture">${picture(p)}</div><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="actual-price">${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      `<div class="add-to-cart-panel"><button type="button" class="button-1 add-to-cart-button">Add to cart</button></div><script>$('.add-to-cart-button').on('click',function(){$('main img').first().flyToCart('#count');$.post('${s.paths.add}',{id:'${p.id}'},()=>location.href='/cart')})</script>`,
  }),
};
