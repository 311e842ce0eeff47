import { APP, catalog, fill, page, see, storefront, stylesheet } from "../kit/index.ts";

/** A personalised product, with a hosted cart in a frame inside an a11y-dialog. */
export default {
  expected: "works",
  products: catalog(
    { "log-stamp": ["Ship’s Log Stamp", 36], "library-stamp": ["Cabin Library Stamp", 32] },
    { options: { vessel: [] } },
  ),
  solution: [
    "article a",
    fill("#vessel", "Petrel"),
    "#buy button",
    (tab) => tab.frameLocator("#cart-frame").getByText("Checkout").click(),
    see("#f-email"),
  ],
  routes: storefront({
    name: "Tern Island Stamps",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("bulma/css/bulma.min.css") + APP,
    css: "#bag{position:fixed;inset:0;background:#0007;z-index:40}#bag[aria-hidden=true]{display:none}#bag>div{background:#fff;width:min(420px,100%);height:100%;margin-left:auto}#cart-frame{width:100%;height:85%}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="field"><label class="label" for="vessel">Name of your boat</label><input class="input" id="vessel" name="vessel" maxlength="24" required></div><button class="button is-link">Add to cart</button>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="bag" aria-hidden="true" aria-label="Cart"><div role="document"><button class="button" data-a11y-dialog-hide>Close</button><iframe id="cart-frame" title="Shopping cart"></iframe></div></div>`,
    routes: (s) => ({
      "GET /embed/cart": () =>
        page({
          title: "Cart",
          css: "",
          body: `<main><h2>Your cart</h2>${s.lines()}<a href="/checkout" target="_top">Checkout</a></main>`,
        }),
    }),
  }),
};
