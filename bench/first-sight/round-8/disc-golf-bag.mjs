// The theme sends an empty variant id, and the cart answers 422.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", see("text=Cannot find variant")],
  products: catalog({ putter: ["Soft Putter", 13], driver: ["Distance Driver", 19] }),
  routes: storefront({
    name: "Chain Out Discs",
    locale: "en-US",
    currency: "USD",
    head: APP,
    buy: () =>
      `<form id="buy" method="post" action="/cart/add"><input type="hidden" name="variant" value=""><button>Add to cart</button><p role="alert"></p></form>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.variant, status(422, { description: "Cannot find variant" })),
    }),
  }),
};
