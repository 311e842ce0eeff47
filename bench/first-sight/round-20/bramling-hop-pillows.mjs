// In the manner of Wix: hashed classes, a custom dropdown, and a side cart in a frame.
import { catalog, each, inputs, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=dropdown-base]",
    "[role=menuitem]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("#side").locator("a").click(),
    "[data-hook=CheckoutButton]",
    see("[name=phone]"),
  ],
  products: catalog(
    { "hop-pillow": ["Hop Sleep Pillow", 19], "eye-pillow": ["Hop Eye Pillow", 11] },
    { options: { Fabric: ["Ticking", "Floral"] } },
  ),
  routes: storefront({
    name: "Bramling Farm",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: {
      list: "/category/all-products",
      product: "/product-page/:id",
      cart: "/cart-page",
      add: "/_api/ecom/carts/current/add",
    },
    css: "#side{position:fixed;right:0;top:0;height:100%;width:350px;border:0;background:#fff;box-shadow:0 0 0 100vw #0005}.sQ8nL{border:1px solid;width:240px}.sQ8nL div{padding:8px;cursor:pointer}",
    cartLink: (s) =>
      `<a href="/cart-page" data-hook="cart-icon-button" aria-label="Cart with ${s.shop.count} items"><svg width="28" height="28"><path d="M3 8h22v19H3z" fill="none" stroke="#000"/><text x="10" y="23">${s.shop.count}</text></svg></a>`,
    card: (p, s) =>
      `<div class="ETPbIy" role="group"><a data-hook="product-item-container" href="${s.link(p)}">${picture(p)}<p>${p.name}</p><span class="sr-only">Price</span>${s.price(p.price)}</a></div>`,
    buy: (p) =>
      `<div id="fl">Fabric *</div><button id="dd" data-hook="dropdown-base" aria-haspopup="true" aria-describedby="fl" onclick="list.hidden=!list.hidden">Select</button><div id="list" class="sQ8nL" role="menu" hidden>${each(p.options.Fabric, (v) => `<div role="menuitem" onclick="dd.textContent=dd.value='${v}';list.hidden=tip.hidden=true">${v}</div>`)}</div><p id="tip" role="tooltip" hidden>Select Fabric</p><p><button id="atc" data-hook="add-to-cart"><span>Add to Cart</span></button></p><script>atc.onclick=async()=>{if(!dd.value)return tip.hidden=false;await fetch('/_api/ecom/carts/current/add',{method:'POST',body:JSON.stringify({id:'${p.id}',Fabric:dd.value})});document.body.insertAdjacentHTML('beforeend','<iframe id="side" title="Cart" src="/cartwidgetPopup"></iframe>')}</script>`,
    added: (s) => ({ cart: s.shop.cart }),
    cart: (s) =>
      `<h2>Order summary</h2>${s.lines()}<button data-hook="CheckoutButton" onclick="location='/checkout?checkoutId=91be'"><span>Checkout</span></button><p>Secure Checkout</p>`,
    checkout: () =>
      `<h2>Customer details</h2>${inputs("labelled", { email: "Email", firstName: "First name", phone: "Phone" })}<h2>Delivery details</h2>${inputs("labelled", { address: "Address" })}<button>Continue</button>`,
    routes: (s) => ({
      "GET /cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><button aria-label="Close cart widget" onclick="frameElement.remove()">›</button><h2>Cart</h2>${s.lines()}<a target="_top" href="/cart-page">View Cart</a></main>`,
        }),
    }),
  }),
};
