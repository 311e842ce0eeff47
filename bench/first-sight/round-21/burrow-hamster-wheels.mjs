// The add reports success, but nothing is saved and the cart stays empty.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tile-body a", ".add-to-cart", see(".toastify"), ".minicart-link", see("text=Your cart is empty")],
  products: catalog({ W28: ["Silent Wheel 28 cm", 27], W33: ["Cork Wheel 33 cm", 39] }),
  routes: storefront({
    name: "Burrow",
    locale: "en-IE",
    currency: "EUR",
    paths: { product: "/wheels/:id.html", add: "/on/demandware.store/Sites-burrow-Site/en_IE/Cart-AddProduct" },
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    cartLink: () => `<a class="minicart-link" href="/cart">Cart <span class="minicart-quantity">0</span></a>`,
    card: (p, s) =>
      `<div class="product-tile" data-pid="${p.id}">${picture(p)}<div class="tile-body"><a href="${s.link(p)}">${p.name}</a><p class="sales">${s.price(p.price)}</p></div></div>`,
    buy: (p, s) =>
      `<button class="add-to-cart" onclick="fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({pid:'${p.id}'})}).then(r=>r.json()).then(r=>Toastify({text:r.message,gravity:'bottom'}).showToast())">Add to Cart</button>`,
    routes: (s) => ({
      [`POST ${s.paths.add}`]: ({ data }) =>
        s.shop.dropAdd(data.pid, { error: false, message: "Product added to cart", quantityTotal: 0 }),
    }),
  }),
};
