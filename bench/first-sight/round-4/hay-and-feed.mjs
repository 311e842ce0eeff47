// One Web Forms page: its "Next" posts back to the cart and books the load.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "#ctl00_btnNext", see("text=Load booked")],
  products: catalog({ alfalfa: ["Alfalfa Bale", 21], layer: ["Layer Pellets 50 lb", 19] }),
  routes: storefront({
    name: "County Hay & Feed",
    locale: "en-US",
    currency: "USD",
    paths: { cart: "/Basket.aspx" },
    cart: (s) =>
      `<form id="aspnetForm" method="post"><input type="hidden" name="__EVENTTARGET">${s.lines()}<p>Billed to your co-op account.</p><a id="ctl00_btnNext" href="javascript:aspnetForm.__EVENTTARGET.value='ctl00$btnSubmitOrder';aspnetForm.submit()">Next »</a></form>`,
    routes: (s) => ({ "POST /Basket.aspx": () => s.order("Load booked") }),
  }),
};
