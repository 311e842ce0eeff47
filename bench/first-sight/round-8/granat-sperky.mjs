// A Magnific Popup after the add offers a gift box with the same words as the buy button.
import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".mfp-content a",
    "main a.btn",
    see("#f-street"),
  ],
  products: [
    ...catalog({ prsten: ["Prsten s granátem", 3490], nausnice: ["Náušnice", 2790] }),
    { id: "krabicka", name: "Dárková krabička", price: 99, extra: true },
  ],
  routes: storefront({
    name: "Český granát Turnov",
    locale: "cs-CZ",
    currency: "CZK",
    head: [
      stylesheet("magnific-popup/dist/magnific-popup.css"),
      script("jquery/dist/jquery.min.js"),
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
      APP,
    ].join(""),
    paths: { cart: "/kosik", checkout: "/pokladna" },
    added: () =>
      `<div style="position:relative;background:#fff;width:440px;margin:auto;padding:28px"><h2>Přidáno do košíku</h2><form method="post" action="/doplnek">Dárková krabička 99 Kč <button name="id" value="krabicka">Do košíku</button></form><p><a href="/kosik">Přejít do košíku</a></p></div>`,
    routes: (s) => ({
      "POST /doplnek": ({ data }) => {
        s.shop.add(data.id);
        return redirect("/kosik");
      },
    }),
  }),
};
