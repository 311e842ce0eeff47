// CookieConsent 3 as a box in the corner; the cart link is an icon with a badge.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#cc-main [data-role=necessary]",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ saippua: ["Tervasaippua", 7.9], shampoo: ["Tervashampoo", 12.5] }),
  routes: storefront({
    name: "Tervapaja",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    paths: { cart: "/ostoskori", checkout: "/kassa", product: "/tuote/:id" },
    cartLink: (s) =>
      `<a href="/ostoskori" class="icon-bag"><svg width="24" height="24"><path d="M3 7h18l-2 15H5z"/></svg><sup>${s.shop.count || ""}</sup></a>`,
  }),
};
