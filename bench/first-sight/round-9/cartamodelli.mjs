// A cart with nothing to pay skips the checkout.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "#go", see("text=#1001")],
  products: catalog({
    "cartamodello-gonna": ["Cartamodello gonna", 0],
    "cartamodello-camicia": ["Cartamodello camicia", 0],
  }),
  routes: storefront({
    name: "Cartamodelli Lia",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/wp-admin/admin-post.php"><input type="hidden" name="action" value="lia_proceed"><button id="go" class="checkout-button">${s.words.checkout}</button></form>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    routes: (s) => ({ "POST /wp-admin/admin-post.php": () => s.order("Ordine ricevuto") }),
  }),
};
