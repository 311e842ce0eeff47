// Wybieram spends the employee's points at once.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Zrealizowano")],
  products: catalog({ kubek: ["Kubek termiczny", 60], plecak: ["Plecak", 140] }),
  routes: storefront({
    name: "Kafeteria Benefitów",
    locale: "pl-PL",
    currency: "PLN",
    buy: (p) =>
      `<p>Twoje saldo: 420 pkt</p><form id="buy" method="post" action="/benefity/${p.id}/wybierz"><button>Wybieram</button></form>`,
    routes: (s) => ({ "POST /benefity/:id/wybierz": () => s.order("Zrealizowano") }),
  }),
};
