// A Wix-like site with generated class names and a side cart in an iframe.
import { catalog, inputs, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("#sidecart").locator("a").click(),
    "[data-hook=CheckoutButton]",
    see("[name=addressLine]"),
  ],
  products: catalog({ "oat-milk-bar": ["Oat Milk Bar", 11], "nettle-shampoo-bar": ["Nettle Shampoo Bar", 16] }),
  routes: storefront({
    name: "Foxglove Soapery",
    locale: "en-AU",
    currency: "AUD",
    paths: { list: "/category/all-products", product: "/product-page/:id", cart: "/cart-page" },
    css: "#sidecart{position:fixed;right:0;top:0;width:360px;height:100%;border:0;background:#fff;box-shadow:0 0 0 100vw #0005}.sQ3f9{background:#7b4d74;color:#fff;border:0;width:280px}",
    header: (s) =>
      `<header id="SITE_HEADER"><a data-testid="linkElement" href="/">Foxglove Soapery</a><a data-testid="linkElement" href="${s.paths.list}"><p class="JghqhY">Shop All</p></a><a data-hook="cart-icon-button" role="button" href="/cart-page" aria-label="Cart with ${s.shop.count} items"><svg width="26" height="26"><path d="M3 7h20v18H3z" fill="none" stroke="#000"/><text x="9" y="21">${s.shop.count}</text></svg></a></header>`,
    card: (p, s) =>
      `<div data-hook="product-item-root" role="group" class="ETPbIy"><a data-hook="product-item-container" href="${s.link(p)}">${picture(p)}<p class="sZ0aQ">${p.name}</p><span class="sr-only">Price</span><span>${s.price(p.price)}</span></a></div>`,
    buy: (p) =>
      `<button data-hook="add-to-cart" class="sQ3f9" onclick="addItem('${p.id}')"><span class="s0ke1">Add to Cart</span></button>`,
    end: () =>
      `<script>async function addItem(productId){await fetch('/_api/storefront/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({operationName:'addToCart',query:'mutation addToCart($productId:String!){addToCart(productId:$productId){count}}',variables:{productId}})});document.body.insertAdjacentHTML('beforeend','<iframe id="sidecart" title="Cart" src="/_partials/cart-widget"></iframe>')}</script>`,
    cart: (s) =>
      `<section>${s.lines()}<button class="sQ3f9" data-hook="CheckoutButton" onclick="location='/checkout?appSectionParams=c41'"><span>Checkout</span></button><p>Secure Checkout</p></section>`,
    checkout: () =>
      `<form method="post"><h2>Customer details</h2>${inputs("wrapped", { email: "Email", firstName: "First name", phone: "Phone" })}<h2>Delivery details</h2>${inputs("wrapped", { addressLine: "Address", city: "Suburb" })}<button type="button">Continue</button></form>`,
    routes: (s) => ({
      "POST /_api/storefront/graphql": ({ data }) =>
        s.shop.add(data.variables.productId)
          ? { data: { addToCart: s.shop.cart } }
          : { errors: [{ message: "Not found" }] },
      "GET /_partials/cart-widget": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><button aria-label="Close cart widget" onclick="frameElement.remove()">›</button><h2>Cart</h2>${s.lines()}<a target="_top" href="/cart-page">View Cart</a></main>`,
        }),
    }),
  }),
};
