// OpenCart: every address is index.php with a route in its query.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", ".alert a", "main a.btn", see("#f-street")],
  products: catalog({ edra: ["Едросмляна лютеница", 8.9], lyuta: ["Люта лютеница", 9.4] }),
  routes: storefront({
    name: "Селска лютеница",
    locale: "bg-BG",
    currency: "BGN",
    head: APP,
    paths: {
      product: "/index.php?route=product/product&product_id=:id",
      cart: "/index.php?route=checkout/cart",
      checkout: "/index.php?route=checkout/checkout",
      add: "/index.php?route=checkout/cart/add",
    },
    routes: (s) => ({
      "GET /index.php": ({ data }) => {
        if (data.route === "checkout/cart") return s.cartPage();
        if (data.route === "checkout/checkout") return s.checkoutPage();
        return s.shop.product(data.product_id) ? s.productPage(s.shop.product(data.product_id)) : s.listPage();
      },
      "POST /index.php": ({ data }) =>
        data.route === "checkout/cart/add" ? { success: s.shop.add(data.id) } : s.order(),
    }),
  }),
};
