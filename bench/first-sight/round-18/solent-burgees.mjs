// A Wix-like site: hashed classes, and a side cart in a frame.
import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

const site = (title, inner) =>
  page({
    title: `${title} | Solent Burgees`,
    css: "#sidecart{position:fixed;top:0;right:0;height:100%;width:380px;border:0;background:#fff;box-shadow:0 0 12px #777}",
    body: `<div id="SITE_CONTAINER"><header id="SITE_HEADER"><a href="/">SOLENT BURGEES</a><a data-hook="cart-icon-button" href="/cart-page" aria-label="Cart">🛍</a></header><main id="PAGES_CONTAINER">${inner}</main></div>`,
  });
export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("#sidecart").getByText("View Cart").click(),
    "[data-hook='CheckoutButton']",
    see("[name=phone]"),
  ],
  products: catalog({ "cruising-burgee": ["Cruising Burgee", 18], "courtesy-flag": ["French Courtesy Flag", 12] }),
  routes: (shop) => {
    const items = () =>
      each(
        shop.lines,
        (l) => `<div class="kQ3xw"><p>${l.name}</p><p>Qty: ${l.quantity}</p><p>£${l.price}.00</p></div>`,
      );
    return {
      "GET /": () =>
        site(
          "Home",
          `<h2 class="font_2">Sewn on the south coast</h2><ul class="grid S4WbK">${each(shop.products, (p) => `<li data-hook="product-list-grid-item"><a data-hook="product-item-container" href="/product-page/${p.id}">${picture(p)}<p class="sZ9pL">${p.name}</p><span>£${p.price}.00</span></a></li>`)}</ul>`,
        ),
      "GET /product-page/:id": ({ product: p }) =>
        site(
          p.name,
          `${picture(p, 380)}<h1 data-hook="product-title">${p.name}</h1><span data-hook="formatted-primary-price">£${p.price}.00</span><div><button data-hook="add-to-cart" class="s__1Fk o8Tn"><span>Add to Cart</span></button></div><script>document.querySelector('.o8Tn').onclick=()=>fetch('/_api/ecom/v1/carts/current/add-to-cart',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({lineItems:[{catalogReference:{catalogItemId:'${p.id}'},quantity:1}]})}).then(()=>document.body.insertAdjacentHTML('beforeend','<iframe id="sidecart" title="Cart" src="/_tpa/cartwidgetPopup"></iframe>'))</script>`,
        ),
      "POST /_api/ecom/v1/carts/current/add-to-cart": ({ data }) => ({
        added: data.lineItems.map((l) => shop.add(l.catalogReference.catalogItemId, {}, l.quantity)),
      }),
      "GET /_tpa/cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><button aria-label="Close cart" onclick="frameElement.remove()">›</button><h2>Cart</h2>${items()}<a target="_top" href="/cart-page">View Cart</a></main>`,
        }),
      "GET /cart-page": () =>
        site(
          "Cart",
          `<h1>My cart</h1>${items() || "Cart is empty"}${shop.count ? `<button data-hook="CheckoutButton" onclick="location='/checkout?checkoutId=5e1b'">Checkout</button>` : ""}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              site(
                "Checkout",
                `<h2>Customer details</h2>${inputs("labelled", { email: "Email", firstName: "First name", lastName: "Last name", phone: "Phone" })}<button>Continue</button>${items()}`,
              ),
            )
          : redirect("/cart-page"),
    };
  },
};
