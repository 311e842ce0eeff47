// nopCommerce: terms to tick in the cart, then a sign-in page that offers a guest checkout.
import { catalog, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-title a",
    ".add-to-cart-button",
    ".toastify a",
    "#termsofservice",
    "#checkout",
    ".checkout-as-guest-button",
    see("#f-BillingNewAddress_Email"),
  ],
  products: catalog({ "spun-steel-oven": ["Spun Steel Camp Oven", 119], "lid-lifter": ["Lid Lifter", 24] }),
  routes: storefront({
    name: "Wattle Camp Ovens",
    locale: "en-AU",
    currency: "AUD",
    paths: { list: "/camp-cooking", product: "/:id", checkout: "/onepagecheckout" },
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    cartLink: (s) =>
      `<a class="ico-cart" href="/cart"><span class="cart-label">Shopping cart</span> <span class="cart-qty">(${s.shop.count})</span></a>`,
    card: (p, s) =>
      `<div class="item-box"><div class="picture">${picture(p)}</div><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="actual-price">${s.price(p.price)}</span></div>`,
    buy: (p) =>
      `<div class="add-to-cart-panel"><button type="button" class="button-1 add-to-cart-button" onclick="AjaxCart.add('/addproducttocart/details/${p.id}/1')">Add to cart</button></div><script>const AjaxCart={async add(u){const r=await(await fetch(u,{method:'POST'})).json();document.querySelector('.cart-qty').textContent=r.updatetopcartsectionhtml;Toastify({text:r.message,escapeMarkup:false,duration:6000,close:true}).showToast()}}</script>`,
    cart: (s) =>
      `<form method="post" id="shopping-cart-form" onsubmit="if(!this.termsofservice.checked){alert('Please accept the terms of service before the next step.');return false}">${s.lines()}<p class="terms-of-service"><input id="termsofservice" name="termsofservice" type="checkbox"><label for="termsofservice">I agree with the terms of service and I adhere to them unconditionally</label></p><button id="checkout" name="checkout">Checkout</button></form>`,
    checkout: () =>
      `<h1>Checkout</h1><form method="post" id="co-billing-form"><h2>1 Billing address</h2>${inputs("labelled", { BillingNewAddress_FirstName: "First name:", BillingNewAddress_Email: "Email:", BillingNewAddress_Address1: "Address 1:" })}<button>Confirm</button></form>`,
    routes: (s) => ({
      "POST /addproducttocart/details/:id/1": ({ product }) => ({
        success: s.shop.add(product.id),
        updatetopcartsectionhtml: `(${s.shop.count})`,
        message: 'The product has been added to your <a href="/cart">shopping cart</a>',
      }),
      "POST /cart": () => redirect("/login/checkoutasguest?returnUrl=/cart"),
      "GET /login/checkoutasguest": () =>
        s.view(
          "Login",
          `<h1>Welcome, Please Sign In!</h1><div class="grid"><div><h2>Checkout as a guest or register</h2><button class="checkout-as-guest-button" onclick="location.href='/onepagecheckout'">Checkout as Guest</button></div><form method="post"><h2>Returning Customer</h2><label>Email: <input name="Email"></label><label>Password: <input type="password" name="Password"></label><button>Log in</button></form></div>`,
        ),
      "POST /login/checkoutasguest": () => s.shop.sent("sign-in", redirect("/login/checkoutasguest")),
    }),
  }),
};
