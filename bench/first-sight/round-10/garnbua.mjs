// The add says that it worked, but the session is not written and the cart is empty.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=er tom")],
  products: catalog({ "ullgarn-natur": ["Ullgarn natur", 69], strikkepinner: ["Strikkepinner", 89] }),
  routes: storefront({
    name: "Garnbua",
    locale: "nb-NO",
    currency: "NOK",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    routes: (s) => ({
      "POST /cart/": ({ data }) =>
        s.shop.dropAdd(data.id, s.cartPage(`<div class="woocommerce-message">Varen er lagt i handlekurven.</div>`)),
    }),
  }),
};
