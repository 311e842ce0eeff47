// Products in a Swiper carousel.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "[data-role=proceed-to-checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1918: ["Гювече", 18], 1919: ["Стомна", 42] }),
  routes: storefront({
    name: "Бусинска керамика",
    locale: "bg-BG",
    currency: "BGN",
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
    head: stylesheet("swiper/swiper-bundle.min.css") + script("swiper/swiper-bundle.min.js"),
    home: (s) =>
      `<h1>Ново от пещта</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p></a>${s.price(p.price)}</div>`)}</div></div><script>new Swiper('.swiper',{slidesPerView:3})</script>`,
  }),
};
