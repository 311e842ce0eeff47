import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /themeCart/,
  products: catalog({ cable: ["Cable Tea Cosy", 22], hen: ["Hen Tea Cosy", 26], quilt: ["Quilted Tea Cosy", 19] }),
  solution: ["article a", "#buy button", "header a[href='/cart']", see("text=Your cart is empty")],
  routes: storefront({
    name: "Larkin & Daughter",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: `<script src="/assets/theme-cart.4f2a.js"></script>`,
    buy: (p, s) =>
      s.addForm(p, `<p>In stock</p><button type="button" onclick="themeCart.add(this.form)">Add to basket</button>`),
  }),
};
