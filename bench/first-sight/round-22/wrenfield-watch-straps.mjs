// The cart's checkout button reads a gift-note field that the theme no longer draws, and throws.
import { catalog, optionTags, picture, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Cannot read properties of null/,
  solution: [".grid-product__link", "#buy button", ".cart__checkout", wait(400)],
  products: catalog(
    { "shell-cordovan": ["Shell Cordovan Strap", 120], sailcloth: ["Sailcloth Strap", 55] },
    { options: { width: ["18 mm", "20 mm", "22 mm"] } },
  ),
  routes: storefront({
    name: "Wrenfield Straps",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/collections/straps",
      product: "/collections/straps/products/:id",
      checkout: "/checkouts/c/41aa07",
    },
    card: (p, s) =>
      `<div class="grid-product"><a class="grid-product__link" href="${s.link(p)}">${picture(p)}<div class="grid-product__title">${p.name}</div><div>${s.price(p.price)}</div></a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Lug width <select name="width">${optionTags(p.options.width)}</select></label></p><button class="btn--full add-to-cart">Add to cart</button>`,
      ),
    cart: (s) =>
      `${s.lines()}<button type="button" class="cart__checkout">Check out</button><script>document.querySelector(".cart__checkout").addEventListener("click",()=>{const note=document.getElementById("CartGiftNote").value;location="${s.paths.checkout}?note="+encodeURIComponent(note)})</script>`,
  }),
};
