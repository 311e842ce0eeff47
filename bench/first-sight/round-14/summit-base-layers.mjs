// Magento Luma: swatches, a Knockout minicart and a shipping step behind a loader.
import { catalog, each, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    "[data-option-label=M]",
    "[data-option-label=Navy]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#customer-email"),
  ],
  products: catalog(
    {
      "merino-crew": ["Merino 200 Crew", 79],
      "merino-leggings": ["Merino 200 Leggings", 74],
      "zip-neck": ["Expedition Zip Neck", 99],
    },
    { options: { size: ["S", "M", "L"], color: ["Navy", "Olive"] } },
  ),
  routes: storefront({
    name: "Cairn Layers",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/men/base-layers.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cHM/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;min-width:34px;height:26px;margin:4px;border:1px solid #ccc;text-align:center;cursor:pointer}.selected{outline:2px solid #f50}.mage-error{color:#e02b27}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:300px;background:#fff;border:1px solid #bbb;padding:20px}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click: () => open(!open())">My Cart <span class="counter-number" data-bind="text: cart().count || ''"></span></a><div class="block-minicart" style="display:none" data-bind="visible: open"><!-- ko ifnot: cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if: cart().count --><button id="top-cart-btn-checkout" type="button" onclick="location.href='/checkout/'">Proceed to Checkout</button><ol data-bind="foreach: cart().lines"><li data-bind="text: name + ' Qty: ' + quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<div id="messages" role="alert"></div>${s.addForm(p, `${each(Object.entries(p.options), ([code, values], i) => `<div class="swatch-attribute ${code}" data-attribute-code="${code}"><span id="label-${code}">${i ? "Color" : "Size"}</span><div role="listbox" aria-labelledby="label-${code}" aria-required="true">${each(values, (v) => `<div class="swatch-option ${i ? "color" : "text"}" role="option" tabindex="0" aria-checked="false" aria-label="${v}" data-option-label="${v}" ${i ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input class="swatch-input" type="hidden" name="super_attribute[${i ? 93 : 144}]"><div class="mage-error" hidden>This is a required field.</div></div>`)}<label>Qty <input type="number" name="qty" value="1"></label><p><button id="product-addtocart-button" class="action primary tocart">Add to Cart</button></p>`)}`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout/'">Proceed to Checkout</button>`,
    checkout: (s) =>
      `<div id="checkout-loader">Loading...</div><div id="checkout" hidden><ul class="opc-progress-bar"><li>Shipping</li><li>Review &amp; Payments</li></ul><form method="post"><h2>Shipping Address</h2><label>Email Address <input id="customer-email" type="email" name="username"></label>${inputs("labelled", { firstname: "First Name", lastname: "Last Name", "street[0]": "Street Address", postcode: "Zip/Postal Code" })}<button type="button" onclick="this.nextSibling.hidden=!this.form.reportValidity()">Next</button><button hidden>Place Order</button></form>${s.lines()}</div><script>setTimeout(() => { document.getElementById('checkout-loader').remove(); document.getElementById('checkout').hidden = false; }, 1400)</script>`,
    end: () => `<script>
const mini = { open: ko.observable(false), cart: ko.observable({ count: 0, lines: [] }) };
const reload = () => fetch('/customer/section/load/?sections=cart').then((r) => r.json()).then((d) => mini.cart(d.cart));
ko.applyBindings(mini, document.querySelector('.minicart-wrapper')); reload();
document.querySelectorAll('.swatch-option').forEach((o) => o.onclick = () => { for (const x of o.parentNode.children) { x.classList.toggle('selected', x === o); x.setAttribute('aria-checked', x === o); } o.parentNode.nextSibling.value = o.dataset.optionLabel; });
document.getElementById('buy')?.addEventListener('submit', async (e) => { e.preventDefault(); let valid = true;
  for (const i of document.querySelectorAll('.swatch-input')) { i.nextSibling.hidden = !!i.value; valid = valid && !!i.value; }
  if (!valid) return;
  await fetch(e.target.action, { method: 'POST', body: new FormData(e.target) }); await reload();
  document.getElementById('messages').innerHTML = '<div class="message-success">You added ' + document.querySelector('h1').textContent + ' to your <a href="/checkout/cart/">shopping cart</a>.</div>'; });
</script>`,
    added: () => [],
    routes: (s) => ({
      "GET /customer/section/load/": () => ({ cart: s.shop.cart }),
      [`POST ${s.paths.add}`]: ({ data }) =>
        s.add({
          data: {
            id: data.id,
            quantity: data.qty,
            size: data["super_attribute[144]"],
            color: data["super_attribute[93]"],
          },
        }),
    }),
  }),
};
