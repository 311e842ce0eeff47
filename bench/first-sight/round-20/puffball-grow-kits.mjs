// Shopify with apps: a Swiper carousel, a subscription widget, and an upsell in a Tingle modal.
import { catalog, each, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".swiper-slide a", ".ProductForm__AddToCart", "text=No thanks", ".Cart__Checkout", see("[name=street]")],
  products: [
    ...catalog({
      "blue-oyster": ["Blue Oyster Kit", 27],
      "lions-mane": ["Lion's Mane Kit", 29],
      shiitake: ["Shiitake Log", 34],
    }),
    { id: "mister", name: "Glass Mister", price: 9, extra: true },
  ],
  routes: storefront({
    name: "Puffball",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/kits", add: "/cart/add.js", checkout: "/checkouts/c/77ab" },
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      stylesheet("tingle.js/dist/tingle.min.css") +
      script("swiper/swiper-bundle.min.js") +
      script("tingle.js/dist/tingle.min.js"),
    home: (s) =>
      `<h1>Mushrooms in ten days</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide ProductItem"><a href="${s.link(p)}">${picture(p, 280)}<h2>${p.name}</h2></a>${s.price(p.price)}</div>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper('.swiper',{slidesPerView:2,navigation:{nextEl:'.swiper-button-next'}})</script>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="rc-widget" role="radiogroup"><p><label><input type="radio" name="selling_plan" value="" checked> One-time purchase</label><p><label><input type="radio" name="selling_plan" value="6891"> Subscribe &amp; save 10%</label></div><button class="ProductForm__AddToCart">Add to cart • ${s.price(p.price)}</button>`)}<script>const add=body=>fetch('/cart/add.js',{method:'POST',body}),toCart=()=>location.assign('/cart');buy.onsubmit=async e=>{e.preventDefault();await add(new FormData(buy));const m=new tingle.modal({footer:true,closeMethods:['button','escape']});m.setContent('<h2>Great choice! Keep it misted</h2><p>Glass Mister, $9.00</p>');m.addFooterBtn('Add to cart','tingle-btn tingle-btn--primary',()=>add(new URLSearchParams({id:'mister'})).then(toCart));m.addFooterBtn('No thanks','tingle-btn tingle-btn--default',toCart);m.open()}</script>`,
    added: (s) => ({ items: s.shop.lines }),
    cart: (s) =>
      `<p>You are ${s.price(Math.max(0, 50 - s.shop.total))} away from free shipping</p><form class="Cart" action="/cart" method="post">${s.lines()}<button class="Cart__Checkout" name="checkout">Checkout • ${s.price(s.shop.total)}</button></form>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
