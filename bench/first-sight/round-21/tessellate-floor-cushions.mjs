// A Luma-like theme: swatches, and a Knockout minicart fed by customer sections.
import { catalog, each, inputs, page, pause, picture, redirect, script, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    "[data-attribute-code=size] .swatch-option",
    "[data-attribute-code=color] .swatch-option",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#customer-email"),
  ],
  products: catalog(
    { "kilim-floor-cushion": ["Kilim Floor Cushion", 79], "canvas-pouf": ["Canvas Pouf", 95] },
    { options: { size: ["24 in", "32 in"], color: ["Tan", "Teal"] } },
  ),
  routes: (shop) => {
    const luma = (title, main) =>
      page({
        title,
        head: script("knockout/build/output/knockout-latest.js"),
        css: ".swatch-option{display:inline-block;min-width:34px;height:26px;padding:3px;margin:4px;border:1px solid #aaa;cursor:pointer;vertical-align:top}.selected{outline:2px solid #f50}.minicart-wrapper{margin-left:auto;position:relative}.block-minicart{position:absolute;right:0;width:320px;background:#fff;padding:20px;box-shadow:0 2px 8px #777}.mage-error{color:#c00}",
        body: `<header class="page-header"><a class="logo" href="/">Tessellate</a><a href="/living.html">Living</a><div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:function(){open(!open())}">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><p data-bind="visible:!cart().count">You have no items in your shopping cart.</p><!-- ko if: cart().count --><button id="top-cart-btn-checkout" type="button" onclick="location='/checkout/#shipping'">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' Qty: '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div></header><main id="maincontent"><div class="messages" role="alert"></div><h1 class="page-title">${title}</h1>${main}</main><script>var mini={open:ko.observable(false),cart:ko.observable({})};ko.applyBindings(mini,document.querySelector('.minicart-wrapper'));function sections(){return fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(d=>mini.cart(d.cart))}sections()</script>`,
      });
    const list = () =>
      luma(
        "Living",
        `<ol class="product-items grid">${each(shop.products, (p) => `<li class="product-item">${picture(p)}<a class="product-item-link" href="/${p.id}.html">${p.name}</a><p>As low as $${p.price}.00</p></li>`)}</ol>`,
      );
    return {
      "GET /": list,
      "GET /living.html": list,
      "GET /:id.html": ({ product: p }) =>
        luma(
          p.name,
          `<div class="grid">${picture(p, 400)}<form id="product_addtocart_form" method="post" action="/checkout/cart/add/uenc/aHR0cA/product/${p.id}/"><p class="price">$${p.price}.00</p><p class="stock available">In stock</p><input type="hidden" name="form_key" value="k8Qw2">${each(Object.entries(p.options), ([code, values]) => `<div class="swatch-attribute" data-attribute-code="${code}"><span id="label-${code}" style="text-transform:capitalize">${code}</span><div role="listbox" aria-labelledby="label-${code}">${each(values, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${v}" ${code === "color" ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input type="hidden" name="super_attribute[${code}]"><div class="mage-error" hidden>This is a required field.</div></div>`)}<label>Qty <input name="qty" type="number" value="1"></label><button id="product-addtocart-button" class="action primary tocart">Add to Cart</button></form></div><script>var f=document.forms[0];f.onclick=e=>{if(!e.target.matches('.swatch-option'))return;var g=e.target.closest('.swatch-attribute');g.querySelectorAll('.swatch-option').forEach(o=>{o.classList.toggle('selected',o==e.target);o.ariaChecked=o==e.target});g.querySelector('input').value=e.target.ariaLabel};f.onsubmit=async e=>{e.preventDefault();var ok=true;f.querySelectorAll('.mage-error').forEach(m=>{m.hidden=!!m.previousSibling.value;ok=ok&&m.hidden});if(!ok)return;await fetch(f.action,{method:'POST',body:new FormData(f)});await sections();document.querySelector('.messages').innerHTML='<div class="message-success">You added ${p.name} to your <a href="/checkout/cart/">shopping cart</a>.</div>'}</script>`,
        ),
      "POST /checkout/cart/add/uenc/:back/product/:id/": ({ data }) => ({
        success: shop.add(
          data.id,
          { size: data["super_attribute[size]"], color: data["super_attribute[color]"] },
          data.qty,
        ),
      }),
      "GET /customer/section/load/": () => pause(400).then(() => ({ cart: shop.cart })),
      "GET /checkout/cart/": () =>
        luma(
          "Shopping Cart",
          shop.count
            ? `${each(shop.lines, (l) => `<p>${l.name}, ${l.variant}, Qty ${l.quantity}</p>`)}<p>Order Total $${shop.total}.00</p><button data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button>`
            : "You have no items in your shopping cart.",
        ),
      "GET /checkout/": () =>
        shop.count
          ? shop.checkout(
              luma(
                "Shipping Address",
                `<form method="post"><label>Email Address <input id="customer-email" type="email" name="username"></label>${inputs("wrapped", { firstname: "First Name", "street[0]": "Street Address", postcode: "Zip/Postal Code" })}<button>Place Order</button></form>`,
              ),
            )
          : redirect("/checkout/cart/"),
      "POST /checkout/": () => shop.order(luma("Thank you for your purchase!", "")),
    };
  },
};
