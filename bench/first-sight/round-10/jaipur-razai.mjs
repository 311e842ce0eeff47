// The checkout is an overlay with a frame, as one-page checkout apps draw it.
import { catalog, page, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#go",
    (page) => page.frameLocator("iframe").locator("[name=postcode]").waitFor(),
  ],
  products: catalog({ "block-print-quilt": ["Block Print Quilt", 3400], "cotton-dohar": ["Cotton Dohar", 1900] }),
  routes: storefront({
    name: "Jaipur Razai House",
    locale: "en-IN",
    currency: "INR",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    cart: (s) =>
      `${s.lines()}<button id="go" onclick="const d=document.querySelector('dialog');d.lastChild.src='${s.paths.checkout}';d.showModal()">Checkout</button><dialog><form method="dialog"><button aria-label="Close">×</button></form><iframe title="Checkout" width="520" height="640"></iframe></dialog>`,
    routes: (s) => ({
      [`GET ${s.paths.checkout}`]: () =>
        s.shop.count
          ? s.shop.checkout(
              page({
                title: "Checkout",
                css: "",
                body: `<main><h1>Delivery details</h1><form method="post">${s.fields()}${s.lines()}<button>Pay now</button></form></main>`,
              }),
            )
          : redirect("/cart"),
    }),
  }),
};
