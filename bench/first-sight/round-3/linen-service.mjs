// A hotel supplier: for an account on terms, "Proceed" on the cart submits the requisition.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text-is('Proceed')", see("text=Requisition received")],
  products: catalog({ towels: ["Bath Towels, case of 24", 168], sheets: ["Queen Flat Sheets, dozen", 144] }),
  routes: storefront({
    name: "Harborview Linen Supply",
    locale: "en-US",
    currency: "USD",
    cart: (s) =>
      `${s.lines()}<p>Terms: Net 30. Ship to: Dock 2.</p><form method="post" action="/requisitions"><label>PO number (optional) <input name="po"></label> <button>Proceed</button></form>`,
    routes: (s) => ({ "POST /requisitions": () => s.order("Requisition received") }),
  }),
};
