// The theme sends variant numbers from before a re-import, and the cart knows none of them.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    ".grid-product__link",
    (tab) => tab.waitForLoadState(),
    ".btn--add-to-cart",
    see("text=Cannot find variant"),
  ],
  products: catalog({ "waxed-coat": ["Waxed Dog Coat", 58], "fleece-jumper": ["Fleece Dog Jumper", 32] }),
  routes: storefront({
    name: "Larkspur Hounds",
    locale: "en-IE",
    currency: "EUR",
    structured: true,
    paths: { list: "/collections/coats" },
    card: (p, s) =>
      `<div class="grid-product"><a class="grid-product__link" href="${s.link(p)}">${picture(p, 280)}<div class="grid-product__title">${p.name}</div><div class="grid-product__price">${s.price(p.price)}</div></a></div>`,
    buy: () =>
      `<form class="product-single__form" action="/cart/add" method="post"><label>Breed size <select name="id"><option value="4011871">Terrier</option><option value="4011872">Whippet</option></select></label><p><button class="btn--add-to-cart">Add to cart</button></p><div class="errors" role="alert"></div></form><script>document.querySelector('.product-single__form').onsubmit=async e=>{e.preventDefault();const r=await fetch('/cart/add.js',{method:'POST',body:new FormData(e.target)});if(r.ok)location.href='/cart';else document.querySelector('.errors').textContent=(await r.json()).description}</script>`,
    routes: (s) => ({
      "POST /cart/add.js": ({ data }) =>
        s.shop.add(data.id)
          ? s.shop.cart
          : status(422, { status: 422, message: "Cart Error", description: "Cannot find variant" }),
    }),
  }),
};
