// A Wix-like site: generated class names, and a side cart in a frame.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("iframe").getByText("View Cart").click(),
    "[data-hook=CheckoutButton]",
    see("[name=phone]"),
  ],
  products: catalog({ "wool-kneeler": ["Wool Garden Kneeler", 45], "knee-pads": ["Canvas Knee Pads", 32] }),
  routes: storefront({
    name: "Tiller & Co",
    locale: "en-NZ",
    currency: "NZD",
    structured: true,
    paths: {
      list: "/category/all-products",
      product: "/product-page/:id",
      add: "/_api/wixecommerce/cart/add",
      cart: "/cart-page",
    },
    css: "iframe{position:fixed;top:0;right:0;width:360px;height:100%;border:0;background:#fff;box-shadow:0 0 0 100vw #0006}.sXk9a{background:#465c3d;color:#fff;border:0;width:280px}",
    header: (s) =>
      `<div id="SITE_HEADER" style="padding:24px 40px"><a href="/">Tiller &amp; Co</a> <a data-testid="linkElement" href="${s.paths.list}"><p style="display:inline">Shop All</p></a> <a data-hook="cart-icon-button" aria-label="Cart with ${s.shop.count} items" href="/cart-page"><svg width="24" height="26"><path d="M1 6h22v19H1z" fill="none" stroke="#333"/><text x="8" y="21">${s.shop.count}</text></svg></a></div>`,
    card: (p, s) =>
      `<div class="ETPbIy" data-hook="product-item-root"><a data-hook="product-item-container" href="${s.link(p)}">${picture(p, 300)}<p class="sK1lm">${p.name}</p></a><span class="sr-only">Price</span><span class="cfpn1d">${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      `<button class="sXk9a" data-hook="add-to-cart" onclick="addItem()"><span>Add to Cart</span></button><script>async function addItem(){await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json'},body:'{"id":"${p.id}"}'});document.body.insertAdjacentHTML('beforeend','<iframe title="Cart" src="/tpa/cartwidgetPopup"></iframe>')}</script>`,
    added: (s) => ({ cart: s.shop.cart }),
    cart: (s) =>
      `${s.lines()}<p><button type="button" onclick="this.nextSibling.hidden=false">Enter a promo code</button><input hidden aria-label="Promo code"></p><button class="sXk9a" data-hook="CheckoutButton" onclick="setTimeout(()=>location='/checkout?checkoutId=5e1c',700)">Checkout</button>`,
    routes: (s) => ({
      "GET /tpa/cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><button aria-label="Close cart" onclick="frameElement.remove()">›</button><h2>Cart</h2>${s.lines()}<a href="/cart-page" target="_top">View Cart</a></main>`,
        }),
    }),
  }),
};
