// A Wix-like site with generated class names, whose side cart is a frame.
import { catalog, each, page, pause, picture, redirect, see } from "../kit/index.ts";

const master = (shop, section) =>
  page({
    title: "Harbourside Fudge",
    css: "#popup{position:fixed;inset:0 0 0 auto;width:360px;height:100%;border:0;background:#fff;box-shadow:0 0 0 100vw #0006}",
    body: `<div id="SITE_CONTAINER"><header id="SITE_HEADER"><a class="wixui-button" href="/">HOME</a><a href="/category/all-products">SHOP</a><a data-hook="cart-icon-button" href="/cart-page" aria-label="Cart with ${shop.count} items"><svg width="24" height="24"><path d="M2 7h20v16H2z"/></svg></a></header><main id="PAGES_CONTAINER">${section}</main></div>`,
  });
const rows = (shop) =>
  each(
    shop.lines,
    (l) => `<div data-hook="item"><p>${l.name}</p><p>Qty: ${l.quantity}</p><p>£${l.price.toFixed(2)}</p></div>`,
  );

export default {
  expected: "works",
  solution: [
    "text=SHOP",
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("#popup").getByText("View Cart").click(),
    "[data-hook='CheckoutButtonDataHook.button']",
    see("[name=email]"),
  ],
  products: catalog({
    "clotted-cream-fudge": ["Clotted Cream Fudge", 5.5],
    "sea-salt-fudge": ["Sea Salt Fudge", 5.95],
  }),
  routes: (shop) => ({
    "GET /": () =>
      master(
        shop,
        `<div id="comp-lx81" class="HcOXKn"><h1 class="font_0">Stirred by hand in Mevagissey</h1><img src="/assets/photo.svg" width="500" alt=""></div>`,
      ),
    "GET /category/all-products": () =>
      master(
        shop,
        `<div class="grid">${each(shop.products, (p) => `<a class="AJctir" data-hook="product-item-container" href="/product-page/${p.id}">${picture(p, 280)}<p class="sK9xPq">${p.name}</p><span>£${p.price.toFixed(2)}</span></a>`)}</div>`,
      ),
    "GET /product-page/:id": ({ product: p }) =>
      master(
        shop,
        `<div class="grid">${picture(p, 480)}<div class="TUnW3C"><h1 data-hook="product-title">${p.name}</h1><p>£${p.price.toFixed(2)}</p><button data-hook="add-to-cart" class="sE3o_k"><span>Add to Cart</span></button></div></div><script>document.querySelector('.sE3o_k').onclick=async()=>{await fetch('/_api/ecom/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({operationName:'addToCart',variables:{productId:'${p.id}'}})});document.body.insertAdjacentHTML('beforeend','<iframe id="popup" title="Cart" src="/storefront/cartwidgetPopup"></iframe>')}</script>`,
      ),
    "POST /_api/ecom/graphql": async ({ data }) => {
      await pause(700);
      return { data: { added: shop.add(data.variables.productId) } };
    },
    "GET /storefront/cartwidgetPopup": () =>
      page({
        title: "Cart",
        css: "",
        body: `<main><button aria-label="Close cart" onclick="frameElement.remove()">›</button><h2>Cart</h2>${rows(shop)}<a href="/cart-page" target="_top">View Cart</a></main>`,
      }),
    "GET /cart-page": () =>
      master(
        shop,
        `<h1>My cart</h1>${shop.count ? `${rows(shop)}<button data-hook="CheckoutButtonDataHook.button" onclick="location='/checkout?checkoutId=51ce'">Checkout</button>` : "<h3>Cart is empty</h3>"}`,
      ),
    "GET /checkout": () =>
      shop.count
        ? shop.checkout(
            master(
              shop,
              `<form method="post"><h2>Customer details</h2><p><input name="email" type="email" aria-label="Email"></p><p><input name="firstName" aria-label="First name"></p><h2>Delivery details</h2><p><input name="addressLine" aria-label="Address"></p><button>Place Order &amp; Pay</button></form>`,
            ),
          )
        : redirect("/cart-page"),
    "POST /checkout": () => shop.order(master(shop, "<h1>Thank you</h1>")),
  }),
};
