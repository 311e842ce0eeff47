// The checkout loses the session and says that the cart is empty.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=Oturumunuz sona erdi"),
  ],
  products: catalog({ oltu: ["Oltu Tespih", 1800], kuka: ["Kuka Tespih", 750] }),
  routes: storefront({
    name: "Oltu Taşı Evi",
    locale: "tr-TR",
    currency: "TRY",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Ödeme",
          `<h1>Ödeme</h1><p role="alert">Oturumunuz sona erdi. Sepetinizde ürün bulunmuyor.</p><a href="/shop">Alışverişe dön</a>`,
        ),
    }),
  }),
};
