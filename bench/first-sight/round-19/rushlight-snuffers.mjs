// A Wix-like site: generated class names, and a side cart that is a frame in a dialog.
import { catalog, page, pause, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("iframe").getByText("View Cart").click(),
    "[data-hook='CheckoutButton.button']",
    see("text=Customer details"),
  ],
  products: catalog({ "bell-snuffer": ["Bell Snuffer", 18], "wick-trimmer": ["Wick Trimmer", 21] }),
  routes: storefront({
    name: "Rushlight",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/category/all-products", product: "/product-page/:id", cart: "/cart-page" },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#side[aria-hidden=true]{display:none}#side{position:fixed;inset:0;background:#0006;text-align:right}#side iframe{width:360px;height:100%;border:0;background:#fff;vertical-align:top}",
    header: (s) =>
      `<div id="SITE_HEADER" class="xU8fqS" style="padding:24px 40px"><a href="/">RUSHLIGHT</a> <a data-testid="linkElement" href="${s.paths.list}">Shop All</a> <a data-hook="cart-icon-button" href="/cart-page" aria-label="Cart with ${s.shop.count} items"><svg width="24" height="24"><path d="M3 7h18v15H3z"/></svg></a></div>`,
    card: (p, s) =>
      `<div class="ETPbIy"><a data-hook="product-item-container" href="${s.link(p)}">${picture(p)}<p class="sK3x0">${p.name}</p><span class="sr-only">Price</span>${s.price(p.price)}</a></div>`,
    buy: (p) =>
      `<button class="sZ9kQ o4mE2" data-hook="add-to-cart" onclick="put('${p.id}')"><span>Add to Cart</span></button>`,
    end: () =>
      `<div id="side" aria-hidden="true" aria-label="Cart"><button data-a11y-dialog-hide aria-label="Close cart">›</button><iframe title="Side cart"></iframe></div><script>const panel=new A11yDialog(side);async function put(catalogItemId){await fetch('/ecom/v1/carts/current/add-to-cart',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({lineItems:[{catalogReference:{catalogItemId},quantity:1}]})});side.querySelector('iframe').src='/storefront/cartwidgetPopup';panel.show()}</script>`,
    cart: (s) =>
      `${s.lines()}<p><button onclick="promo.hidden=false">Enter a promo code</button><input id="promo" hidden></p><button data-hook="CheckoutButton.button" onclick="fetch('/ecom/v1/carts/current/create-checkout',{method:'POST'}).then(r=>r.json()).then(d=>location='/checkout?checkoutId='+d.checkoutId)">Checkout</button>`,
    words: { details: "Customer details" },
    routes: (s) => ({
      "POST /ecom/v1/carts/current/add-to-cart": ({
        data: {
          lineItems: [item],
        },
      }) => ({ ok: s.shop.add(item.catalogReference.catalogItemId, {}, item.quantity) }),
      "POST /ecom/v1/carts/current/create-checkout": () => pause(600).then(() => ({ checkoutId: "7c1e-44" })),
      "GET /storefront/cartwidgetPopup": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><h2>Cart</h2>${s.lines()}<a target="_top" href="/cart-page">View Cart</a></main>`,
        }),
    }),
  }),
};
