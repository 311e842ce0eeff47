// Web Forms: the cart's Nästa posts the page back, and a contract customer's order is made.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "#ctl00_btnNext", see("text=#1001")],
  products: catalog({ "skarolja-5-liter": ["Skärolja 5 liter", 420], slipduk: ["Slipduk", 89] }),
  routes: storefront({
    name: "Verkstadsbutiken",
    locale: "sv-SE",
    currency: "SEK",
    paths: { cart: "/Varukorg.aspx", checkout: "/Kassa.aspx" },
    cart: (s) =>
      `<form method="post" action="/Varukorg.aspx"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1">${s.lines()}<p>Avtalskund 4471, faktura 30 dagar</p><input type="submit" id="ctl00_btnNext" name="ctl00$btnNext" value="Nästa"></form>`,
    routes: (s) => ({ "POST /Varukorg.aspx": () => s.order("Order") }),
  }),
};
