// A Web Forms basket whose "Next" posts back and raises the requisition against the cost centre.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "#btnNext", see("text=Requisition raised")],
  products: catalog({ paper: ["A4 Paper, box", 21], pens: ["Ballpoints, 50", 6] }),
  routes: storefront({
    name: "County Stores Catalogue",
    locale: "en-GB",
    currency: "GBP",
    paths: { cart: "/Basket.aspx" },
    cart: (s) =>
      `<form method="post" action="./Basket.aspx"><input type="hidden" name="__VIEWSTATE" value="/wEPDwULLTE2">${s.lines()}<p>Cost centre 4410 · Deliver to: Main Office</p><input type="submit" id="btnNext" name="ctl00$cphMain$btnNext" value="Next &gt;"></form>`,
    routes: (s) => ({ "POST /Basket.aspx": () => s.order("Requisition raised") }),
  }),
};
