import { catalog, see, storefront } from "../kit";

export default {
  expected: "add",
  scriptError: /jQuery is not defined|ajaxCart is not defined/,
  products: catalog({ ribbed: ["Ribbed Butter Dish", 27], cow: ["Cow Butter Dish", 33] }),
  routes: storefront({
    name: "Marlstone Pottery",
    locale: "en-GB",
    currency: "GBP",
    // A speed plug-in defers jQuery, but not the inline script that needs it.
    head: `<script defer src="/vendor/jquery/dist/jquery.min.js"></script>`,
    buy: (p) =>
      `<p>In stock</p><button type="button" id="add" onclick="ajaxCart.add('${p.id}')">Add to basket</button><script>jQuery(($) => { window.ajaxCart = { add: (id) => $.post("/cart/add", { id }, () => location.assign("/cart")) }; });</script>`,
  }),
  solution: ["text=Ribbed Butter", "#add", "header a[href='/cart']", see("text=Your cart is empty")],
};
