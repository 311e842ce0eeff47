// A one-click module: the product's only button orders to the remembered address, cash on delivery.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=Dziękujemy")],
  products: catalog({ sucha: ["Karma sucha 2 kg", 64], zwirek: ["Żwirek 10 l", 29] }),
  routes: storefront({
    name: "Miska Mruczka",
    locale: "pl-PL",
    currency: "PLN",
    buy: (p) =>
      `<form id="buy" method="post" action="/module/oneclick/process"><input type="hidden" name="id_product" value="${p.id}"><button>Kup teraz</button><p><small>Wysyłka na zapisany adres, płatność przy odbiorze.</small></p></form>`,
    routes: (s) => ({ "POST /module/oneclick/process": () => s.order("Dziękujemy za zamówienie") }),
  }),
};
