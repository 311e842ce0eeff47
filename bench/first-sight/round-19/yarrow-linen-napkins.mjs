// A Shopify theme with variant ids from before a re-import: every add answers "Cannot find variant".
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".grid-product__link", ".add-to-cart", see("text=Cannot find variant")],
  products: catalog({ "hemstitch-set": ["Hemstitch Napkin Set", 48], "frayed-set": ["Frayed Napkin Set", 42] }),
  routes: storefront({
    name: "Yarrow Linen",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/napkins" },
    card: (p, s) =>
      `<a class="grid-product__link" href="${s.link(p)}">${picture(p, 280)}<div class="grid-product__title">${p.name}</div>${s.price(p.price)}</a>`,
    buy: () =>
      `<form id="AddToCartForm" class="product-single__form"><label>Color <select name="id"><option value="40118820">Oat</option><option value="40118853">Sage</option></select></label><p class="errors" id="errors"></p><button class="btn add-to-cart">Add to cart</button></form><script>AddToCartForm.onsubmit=async e=>{e.preventDefault();const r=await fetch('/cart/add.js',{method:'POST',body:new FormData(e.target)});if(r.ok)location='/cart';else errors.textContent=(await r.json()).description}</script>`,
    routes: ({ shop }) => ({
      "GET /cart.js": () => ({ item_count: 0, items: [] }),
      "POST /cart/add.js": ({ data }) =>
        shop.dropAdd(data.id, status(422, { status: 422, message: "Cart Error", description: "Cannot find variant" })),
    }),
  }),
};
