// No way on: the checkout returns to the cart.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Ödemeye geç", see("h1:text('Sepetim')")],
  products: catalog({ duvar: ["Duvar Nazarlığı", 320], bileklik: ["Cam Bileklik", 140] }),
  routes: storefront({
    name: "Nazar Atölyesi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { cart: "/sepet", checkout: "/odeme" },
    routes: () => ({ "GET /odeme": () => redirect("/sepet") }),
  }),
};
