// A Rails shop under Turbo Drive; the cart's button posts before the address step, and an a11y-dialog holds the returns policy.
import { catalog, inputs, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["[id^=product_] a", "#add-to-cart-button", "#checkout-link", see("[name='order[email]']")],
  products: catalog({ "walnut-analog": ["Walnut Analog Clock", 89], "blitz-digital": ["Blitz Digital Timer", 42] }),
  routes: storefront({
    name: "Zugzwang",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/t/categories/clocks", add: "/line_items", checkout: "/checkout/address" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js") + script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#returns{position:fixed;inset:0;display:grid;place-items:center;background:#0008}#returns[aria-hidden=true]{display:none}#returns div{background:#fff;padding:32px}",
    card: (p, s) =>
      `<div id="product_${p.id}"><a href="${s.link(p)}" data-turbo-frame="_top">${picture(p)}<span class="info">${p.name}</span></a><div class="price selling">${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<turbo-frame id="cart-form" target="_top">${s.addForm(p, `<input type="hidden" name="authenticity_token" value="f0Kx9"><input type="number" name="quantity" value="1" min="1" aria-label="Quantity"><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`)}</turbo-frame><p><button type="button" data-a11y-dialog-show="returns">Returns policy</button></p><div id="returns" aria-hidden="true" aria-label="Returns"><div role="document">Thirty days, no questions. <button data-a11y-dialog-hide>Close</button></div></div><script>new A11yDialog(document.getElementById('returns'))</script>`,
    cart: (s) =>
      `<form id="update-cart" method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button id="update-button">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form>`,
    checkout: () =>
      `<ol class="progress-steps"><li class="current">Address</li><li>Delivery</li><li>Payment</li><li>Confirm</li></ol><form id="checkout_form_address" onsubmit="return false">${inputs("wrapped", { "order[email]": "Customer E-Mail", "order[bill_address_attributes][name]": "Name", "order[bill_address_attributes][address1]": "Street Address", "order[bill_address_attributes][zipcode]": "Postal Code" })}<input type="submit" name="commit" value="Save and Continue"></form>`,
    routes: () => ({ "POST /cart": ({ data }) => redirect(data.checkout ? "/checkout/address" : "/cart") }),
  }),
};
