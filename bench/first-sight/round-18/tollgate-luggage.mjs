// Magento Luma: swatches and a Knockout minicart; the checkout draws after a loader.
import { catalog, each, inputs, money, page, picture, redirect, script, see, status } from "../kit/index.ts";

const usd = money("en-US", "USD");
const luma = (title, main) =>
  page({
    title,
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;border:1px solid #aaa;padding:8px;margin:4px;cursor:pointer}.selected{outline:2px solid #f50}.block-minicart{position:absolute;right:30px;top:60px;background:#fff;padding:24px;box-shadow:0 2px 8px #888}.minicart-wrapper{margin-left:auto}",
    body: `<header class="page-header"><a class="logo" href="/">TOLLGATE</a><nav><a href="/luggage.html">Luggage</a></nav><div class="minicart-wrapper" id="minicart"><a class="action showcart" href="/checkout/cart/" data-bind="click:function(){open(!open())}">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><ol data-bind="foreach:cart().lines"><li data-bind="text:name"></li></ol><button id="top-cart-btn-checkout" data-bind="visible:cart().count,click:function(){location='/checkout/'}">Proceed to Checkout</button><p><a href="/checkout/cart/">View and Edit Cart</a></p></div></div></header><main id="maincontent"><div class="messages" role="alert"></div>${main}</main><script>var mini={open:ko.observable(false),cart:ko.observable({lines:[]})};ko.applyBindings(mini,minicart);function reloadCart(){fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(d=>mini.cart(d.cart))}reloadCart()</script>`,
  });
export default {
  expected: "works",
  solution: [
    ".product-item-link",
    ".swatch-option",
    "#product-addtocart-button",
    see("text=You added"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#customer-email"),
  ],
  products: catalog(
    { "overland-duffle": ["Overland Duffle", 145], "cabin-spinner": ["Cabin Spinner", 229] },
    { options: { "super_attribute[93]": ["Olive", "Navy"] } },
  ),
  routes: (shop) => {
    const listing = () =>
      luma(
        "Luggage",
        `<h1>Luggage</h1><ol class="products grid">${each(shop.products, (p) => `<li class="product-item">${picture(p)}<a class="product-item-link" href="/${p.id}.html">${p.name}</a><div class="price-box">As low as ${usd(p.price)}</div></li>`)}</ol>`,
      );
    return {
      "GET /": listing,
      "GET /luggage.html": listing,
      "GET /:id.html": ({ product: p }) =>
        luma(
          p.name,
          `<h1 class="page-title">${p.name}</h1>${picture(p, 320)}<p class="price">${usd(p.price)}</p><p class="stock available">In stock</p><form id="product_addtocart_form" method="post" action="/checkout/cart/add/uenc/aHR0cA/product/${p.id}/"><input type="hidden" name="form_key" value="Xq81LmP0"><span id="color-label">Color</span><div role="listbox" aria-labelledby="color-label">${each(["Olive", "Navy"], (c) => `<div class="swatch-option text" role="option" tabindex="0" aria-checked="false">${c}</div>`)}</div><input type="hidden" name="super_attribute[93]" id="colour"><div class="mage-error" id="missing" hidden>This is a required field.</div><label>Qty <input name="qty" type="number" value="1"></label><button id="product-addtocart-button" class="action tocart">Add to Cart</button></form><script>var swatches=document.querySelectorAll('.swatch-option');swatches.forEach(s=>s.onclick=()=>{swatches.forEach(o=>{o.classList.toggle('selected',o==s);o.ariaChecked=o==s});colour.value=s.textContent});product_addtocart_form.onsubmit=async function(e){e.preventDefault();missing.hidden=!!colour.value;if(!colour.value)return;var r=await fetch(this.action,{method:'POST',body:new FormData(this)});document.querySelector('.messages').innerHTML=r.ok?'You added ${p.name} to your <a href="/checkout/cart/">shopping cart</a>.':'The requested qty is not available';reloadCart()}</script>`,
        ),
      "POST /checkout/cart/add/uenc/aHR0cA/product/:id/": ({ data }) =>
        status(shop.add(data.id, data, data.qty) ? 200 : 400, []),
      "GET /customer/section/load/": () => ({ cart: shop.cart }),
      "GET /checkout/cart/": () =>
        luma(
          "Shopping Cart",
          `<h1>Shopping Cart</h1>${shop.count ? `${each(shop.lines, (l) => `<p class="item-info">${l.name}, ${l.variant}. Qty ${l.quantity}</p>`)}<p>Order Total ${usd(shop.total)}</p><button data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button>` : "You have no items in your shopping cart."}`,
        ),
      "GET /checkout/": () =>
        shop.count
          ? shop.checkout(
              luma(
                "Checkout",
                `<p id="loader">Loading...</p><div id="shipping" hidden><h2>Shipping Address</h2><form><label>Email Address <input id="customer-email" type="email" name="username"></label></form><form id="co-shipping-form" onsubmit="return false">${inputs("labelled", { firstname: "First Name", lastname: "Last Name", "street[0]": "Street Address", postcode: "Zip/Postal Code" })}<button>Next</button></form></div><script>setTimeout(()=>{loader.remove();shipping.hidden=false},1200)</script>`,
              ),
            )
          : redirect("/checkout/cart/"),
    };
  },
};
