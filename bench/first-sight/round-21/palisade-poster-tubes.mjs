// A nopCommerce-like trade shop: a minimum of 25, Tom Select, terms in the cart and a guest button.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 25,
  solution: [
    ".product-title a",
    ".ts-control",
    ".ts-dropdown .option:has-text('24 in')",
    ".add-to-cart-button",
    "#bar-notification a",
    "#termsofservice",
    "#checkout",
    ".checkout-as-guest-button",
    see("#f-email"),
  ],
  products: catalog(
    { "kraft-tube": ["Kraft Mailing Tube", 1.4], "white-tube": ["White Mailing Tube", 1.65] },
    { options: { product_attribute_7: ["18 in", "24 in", "36 in"] } },
  ),
  routes: storefront({
    name: "Palisade Packaging",
    locale: "en-CA",
    currency: "CAD",
    paths: {
      list: "/mailing-tubes",
      product: "/tubes/:id",
      add: "/addproducttocart/details/1",
      checkout: "/onepagecheckout",
    },
    words: { cart: "Shopping cart", details: "Billing address" },
    head:
      stylesheet("tom-select/dist/css/tom-select.default.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js"),
    css: "#bar-notification{position:fixed;inset:0 0 auto;background:#4bb07a;color:#fff;padding:12px}",
    card: (p, s) =>
      `<div class="item-box"><div class="picture">${picture(p)}</div><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="actual-price">${s.price(p.price)}</span><p><button class="product-box-add-to-cart-button" onclick="location='${s.link(p)}'">Add to cart</button></p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<dl><dt><label for="length">Length *</label></dt><dd><select id="length" name="product_attribute_7"><option value="">Please select</option>${optionTags(p.options.product_attribute_7)}</select></dd></dl><div class="min-qty-notification">This product has a minimum quantity of 25</div><input class="qty-input" name="quantity" value="25" size="4" aria-label="Enter a quantity"><button type="button" class="add-to-cart-button">Add to cart</button>`)}<div id="bar-notification" hidden></div><script>new TomSelect('#length');document.querySelector('.add-to-cart-button').onclick=async function(){const r=await(await fetch(this.form.action,{method:'POST',body:new URLSearchParams(new FormData(this.form))})).json(),bar=document.getElementById('bar-notification');bar.innerHTML=r.message;bar.hidden=false;document.getElementById('count').textContent=r.count;setTimeout(()=>bar.hidden=true,6000)}</script>`,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<p><input id="termsofservice" type="checkbox"><label for="termsofservice">I agree with the terms of service and I adhere to them unconditionally</label></p><button id="checkout" name="checkout" onclick="if(!termsofservice.checked){alert('Please accept the terms of service before the next step.');return false}">Checkout</button></form>`,
    routes: (s) => ({
      "POST /addproducttocart/details/1": ({ data }) => {
        const success = data.quantity >= 25 && s.shop.add(data.id, data, data.quantity);
        return {
          success,
          count: s.shop.count,
          message: success
            ? `The product has been added to your <a href="/cart">shopping cart</a>`
            : "Please select a length and at least 25 tubes",
        };
      },
      "POST /cart": () => redirect("/login/checkoutasguest"),
      "POST /login": () => s.shop.sent("sign-in", redirect("/login/checkoutasguest")),
      "GET /login/checkoutasguest": () =>
        s.view(
          "Login",
          `<h1>Welcome, Please Sign In!</h1><div class="grid"><div><h2>Checkout as a guest or register</h2><button class="checkout-as-guest-button" onclick="location='/onepagecheckout'">Checkout as Guest</button></div><form method="post" action="/login"><h2>Returning Customer</h2>${inputs("wrapped", { Email: "Email:" })}<label>Password: <input type="password"></label><button>Log in</button></form></div>`,
        ),
    }),
  }),
};
