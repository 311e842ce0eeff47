// A Wix-like site: generated class names, a mini cart in a frame, and an Osano notice.
import { catalog, page, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("iframe").getByText("View Cart").click(),
    "[data-hook=CheckoutButton]",
    see("#f-email"),
  ],
  products: catalog({ "elm-bellows": ["Elm & Leather Bellows", 68], "brass-bellows": ["Brass-Studded Bellows", 84] }),
  routes: storefront({
    name: "Inglenook",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: {
      list: "/category/all-products",
      product: "/product-page/:id",
      cart: "/cart-page",
      add: "/_api/ecom/v1/carts/current/add-to-cart",
    },
    words: { cart: "My cart", details: "Customer details", order: "Place Order & Pay" },
    head: stylesheet("cookieconsent/build/cookieconsent.min.css") + script("cookieconsent/build/cookieconsent.min.js"),
    css: "iframe{position:fixed;top:0;right:0;height:100%;width:350px;border:0;background:#fff;box-shadow:0 0 0 100vw #0006}",
    header: (s) =>
      `<header id="SITE_HEADER"><div id="comp-l1x9" class="MazNVa"><a href="/"><span class="wixui-rich-text__text">INGLENOOK</span></a></div><a data-testid="linkElement" href="/category/all-products">All Products</a><a data-hook="cart-icon-button" aria-label="Cart with ${s.shop.count} items" href="/cart-page"><svg width="26" height="28"><path d="M1 5h24v22H1z" fill="none" stroke="#000"/><text x="9" y="22">${s.shop.count}</text></svg></a></header>`,
    card: (p, s) =>
      `<div class="ETPbIy" role="group" aria-label="${p.name}"><a class="AJctir" data-hook="product-item-container" href="${s.link(p)}">${picture(p)}<p data-hook="product-item-name">${p.name}</p></a><span class="sr-only">Price</span><span>${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      `<button class="sB9tq" data-hook="add-to-cart"><span>Add to Cart</span></button><script>document.querySelector('.sB9tq').onclick=async()=>{await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json'},body:'{"id":"${p.id}"}'});document.body.insertAdjacentHTML('beforeend','<iframe title="Cart" src="/storefront/cartwidgetPopup"></iframe>')}</script>`,
    added: (s) => ({ cart: s.shop.cart }),
    cart: (s) =>
      `<div class="grid"><section>${s.lines()}</section><aside><h2>Order summary</h2><button data-hook="CheckoutButton" onclick="location='/checkout?appSectionParams=c81'"><span>Checkout</span></button><p>🔒 Secure Checkout</p></aside></div>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#222'},button:{background:'#eee'}},position:'bottom-left',content:{href:'/info/about'},onStatusChange(){fetch('/_answered/cookies')}})</script>`,
    routes: (s) => ({
      "GET /storefront/cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><button aria-label="Close cart" onclick="frameElement.remove()">›</button><h2>Cart</h2>${s.lines()}<a href="/cart-page" target="_top">View Cart</a></main>`,
        }),
    }),
  }),
};
