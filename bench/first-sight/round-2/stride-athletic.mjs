// Knockout, in the manner of a large PHP platform: swatches drawn late, a mini cart from customer data, a masked checkout.
import { APP, catalog, each, inputs, pause, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Training",
    ".product-item-link",
    "[data-value=M]",
    "[data-value=Navy]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#customer-email"),
  ],
  products: catalog(
    { "tempo-hoodie": ["Tempo Zip Hoodie", 64], "relay-tee": ["Relay Tech Tee", 28] },
    { options: { size: ["XS", "M", "L"], color: ["Navy", "Olive"] }, soldOut: ["XS"] },
  ),
  routes: storefront({
    name: "Stride Athletic",
    locale: "en-US",
    currency: "USD",
    head: script("knockout/build/output/knockout-latest.js") + APP,
    paths: {
      list: "/training.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    words: { shop: "Training" },
    css: ".swatch-option{display:inline-block;min-width:36px;height:28px;margin:4px;border:1px solid #ccc;cursor:pointer;text-align:center}.selected{outline:2px solid #f50}.disabled{opacity:.3;pointer-events:none}.block-minicart{position:absolute;background:#fff;border:1px solid;padding:20px;z-index:9}.loading-mask{position:fixed;inset:0;background:#fffa}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle"><span class="sr-only">My Cart</span>🛒 <span data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko ifnot: cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if: cart().count --><button id="top-cart-btn-checkout" onclick="location='/checkout/#shipping'">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li><b data-bind="text:name"></b> $<span data-bind="text:price"></span> <label>Qty <input size="2" data-bind="value:quantity"></label></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    card: (p, s) =>
      `<div class="product-item">${picture(p)}<a class="product-item-link" href="${s.link(p)}">${p.name}</a><p>As low as ${s.price(p.price)}</p><a href="#">Add to Wish List</a> <a href="#">Add to Compare</a></div>`,
    buy: (p, s) =>
      `<p>IN STOCK · SKU# ${p.id}</p><div class="message-success" role="alert" style="display:none" data-bind="visible:added">You added ${p.name} to your <a href="/checkout/cart/">shopping cart</a>.</div>${s.addForm(p, `<!-- ko if: ready -->${each(Object.entries(p.options), ([name, values]) => `<div class="swatch-attribute"><span id="l-${name}">${name}</span><div role="listbox" aria-labelledby="l-${name}">${each(values, (v) => `<div role="option" tabindex="0" aria-label="${v}" data-value="${v}" class="swatch-option ${p.soldOut.includes(v) ? "disabled" : ""}" ${name === "color" ? `style="background:${v}"` : ""} data-bind="click:()=>${name}('${v}'),css:{selected:${name}()=='${v}'},attr:{'aria-checked':String(${name}()=='${v}')}">${name === "size" ? v : ""}</div>`)}</div><input type="hidden" name="${name}" data-bind="value:${name}"><div class="mage-error" data-bind="visible:tried()&&!${name}()">This is a required field.</div></div>`)}<!-- /ko --><label>Qty <input type="number" name="quantity" value="1"></label><p><button id="product-addtocart-button" disabled data-bind="enable:ready">Add to Cart</button></p>`, `data-bind="submit:add"`)}`,
    added: () => [],
    checkout: (s) =>
      `<div class="loading-mask" data-bind="hidden:ready"></div><div style="display:none" data-bind="visible:ready"><h2>Shipping Address</h2><form><label>Email Address <input id="customer-email" type="email" name="username"></label><p>You can create an account after checkout.</p><input type="password" hidden></form><form>${inputs("labelled", { firstname: "First Name", lastname: "Last Name", "street[0]": "Street Address", city: "City", telephone: "Phone Number" })}<button type="button">Next</button></form><details><summary>Order Summary</summary>${s.lines()}</details></div>`,
    routes: (s) => ({ "GET /customer/section/load/": () => pause(400).then(() => s.shop.cart) }),
  }),
};
