// An age question in a native dialog, then CookieConsent 3 in the middle of a locked page.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#alder button",
    "#cc-main [data-role=necessary]",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ dild: ["Dild Akvavit", 329], kommen: ["Kommen Akvavit", 299] }),
  routes: storefront({
    name: "Gårdsbrænderiet",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    paths: { cart: "/kurv", checkout: "/betaling" },
    end: () =>
      `<dialog id="alder"><form method="dialog"><h2>Er du fyldt 18 år?</h2><button value="ja">Ja, det er jeg</button> <a href="/info/about">Nej</a></form></dialog>`,
  }),
};
