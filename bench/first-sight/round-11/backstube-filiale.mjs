// Web Forms: every button posts back to the page, and Weiter sends the branch's order.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "#MainContent_btnWeiter",
    see("text=übermittelt"),
  ],
  products: catalog({ brezel: ["Laugenbrezel, Blech", 18], semmel: ["Semmeln, Korb", 14] }),
  routes: storefront({
    name: "Backstube Filialportal",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/Artikel/:id", cart: "/Warenkorb.aspx", checkout: "/Adresse.aspx", add: "/Artikel.aspx" },
    cart: (s) =>
      `<form method="post" action="./Warenkorb.aspx"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1NDU2MTA1Mg==">${s.lines()}<p>Filiale 12, Lieferung morgen früh</p><input type="submit" id="MainContent_btnWeiter" name="ctl00$MainContent$btnWeiter" value="Weiter"></form>`,
    routes: (s) => ({ "POST /Warenkorb.aspx": () => s.order("Bestellung übermittelt") }),
  }),
};
