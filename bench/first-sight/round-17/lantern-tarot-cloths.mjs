// The checkout button reads a gift-note field that the theme no longer has, and throws.
import { catalog, picture, redirect, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Cannot read properties of null/,
  solution: [".ProductItem a", ".ProductForm__AddToCart", ".Cart__Checkout", wait(500), see(".Cart__Checkout")],
  products: catalog({ moon: ["Moon Phase Velvet Cloth", 36], fern: ["Fern Linen Cloth", 29] }),
  routes: storefront({
    name: "Lantern & Veil",
    locale: "en-US",
    currency: "USD",
    structured: true,
    card: (p, s) =>
      `<div class="ProductItem"><a class="ProductItem__ImageWrapper" href="${s.link(p)}">${picture(p, 280)}</a><h2 class="ProductItem__Title">${p.name}</h2>${s.price(p.price)}</div>`,
    buy: (p, s) => s.addForm(p, `<button class="ProductForm__AddToCart">Add to cart • ${s.price(p.price)}</button>`),
    cart: (s) =>
      `${s.lines()}<button type="button" class="Cart__Checkout Button--primary">Checkout</button><script>document.querySelector('.Cart__Checkout').addEventListener('click',()=>{const note=document.querySelector('#gift-note').value;location='/checkout?note='+encodeURIComponent(note)})</script>`,
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
