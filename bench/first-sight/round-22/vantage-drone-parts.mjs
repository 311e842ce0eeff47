// A Wix-like site: generated class names, a side cart in a frame, and a Tingle region notice.
import { catalog, each, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Stay on this site",
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("iframe").getByText("View Cart").click(),
    "[data-hook='CheckoutButton.button']",
    see("#form-field-email"),
  ],
  products: catalog({ "5-inch-props": ["5-inch Tri-Blade Props", 12], "2207-motor": ["2207 Brushless Motor", 24] }),
  routes: (shop) => {
    const items = () =>
      each(
        shop.lines,
        (l) =>
          `<div class="x3Hq"><span data-hook="product-name">${l.name}</span><div>Qty: ${l.quantity}</div><div>$${l.price}.00</div></div>`,
      );
    const site = (title, content) =>
      page({
        title: `${title} | Vantage FPV`,
        head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
        css: "iframe{position:fixed;top:0;right:0;width:350px;height:100%;border:0;background:#fff;box-shadow:0 0 0 100vw #0006}",
        body: `<div id="SITE_CONTAINER"><header id="SITE_HEADER"><a href="/">VANTAGE FPV</a><a data-hook="cart-icon-button" href="/cart-page" aria-label="Cart with ${shop.count} items">🛒 ${shop.count}</a></header><main id="PAGES_CONTAINER">${content}</main></div><script>if(!sessionStorage.region){const m=new tingle.modal({footer:true,onClose(){sessionStorage.region="us"}});m.setContent("<h2>Shopping from outside the US?</h2><p>Prices are in USD and we ship worldwide.</p>");m.addFooterBtn("Stay on this site","tingle-btn tingle-btn--primary",()=>m.close());m.open()}</script>`,
      });
    return {
      "GET /": () =>
        site(
          "Home",
          `<section class="grid" data-hook="product-list">${each(shop.products, (p) => `<a class="AJctir" data-hook="product-item-container" href="/product-page/${p.id}">${picture(p, 280)}<p>${p.name}</p><span data-hook="product-item-price-to-pay">$${p.price}.00</span></a>`)}</section>`,
        ),
      "GET /product-page/:id": ({ product: p }) =>
        site(
          p.name,
          `<div class="grid">${picture(p, 420)}<div class="k9Tz"><h1 data-hook="product-title">${p.name}</h1><p>$${p.price}.00</p><button class="s__7Qb" data-hook="add-to-cart"><span>Add to Cart</span></button></div></div><script>document.querySelector(".s__7Qb").onclick=async()=>{await fetch("/_api/ecom/v1/carts/current/add-to-cart",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({lineItems:[{catalogReference:{catalogItemId:"${p.id}"},quantity:1}]})});document.body.insertAdjacentHTML("beforeend",'<iframe title="Side cart" src="/storefront/cartwidgetPopup"></iframe>')}</script>`,
        ),
      "POST /_api/ecom/v1/carts/current/add-to-cart": ({
        data: {
          lineItems: [item],
        },
      }) => ({ ok: shop.add(item.catalogReference.catalogItemId, {}, item.quantity) }),
      "GET /storefront/cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<header><button aria-label="Close cart" onclick="frameElement.remove()">›</button><h2>Cart</h2></header><main>${items()}<p>Subtotal $${shop.total}.00</p><a target="_top" href="/cart-page">View Cart</a></main>`,
        }),
      "GET /cart-page": () =>
        site(
          "Cart",
          `<h1>My cart</h1>${shop.count ? `${items()}<button data-hook="CheckoutButton.button" onclick="location='/checkout?checkoutId=7be2'">Checkout</button>` : "Cart is empty"}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              site(
                "Checkout",
                `<form method="post"><h2>Customer details</h2>${each(["Email", "Name", "Phone", "Address"], (f) => `<div><label for="form-field-${f.toLowerCase()}">${f} *</label><br><input id="form-field-${f.toLowerCase()}" required></div>`)}<button>Place Order &amp; Pay</button></form>${items()}`,
              ),
            )
          : redirect("/cart-page"),
      "POST /checkout": () => shop.order(site("Thank you", "Thank you")),
    };
  },
};
