// "Gelsin" on the product sends a carrier to the saved address.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=yola çıktı")],
  products: catalog({ damacana: ["19 L Damacana", 110], pet: ["5 L Pet, 4 adet", 120] }),
  routes: storefront({
    name: "Pınarbaşı Su Bayii",
    locale: "tr-TR",
    currency: "TRY",
    buy: (p) =>
      `<form id="buy" method="post" action="/Home/Gonder"><input type="hidden" name="UrunId" value="${p.id}"><p>Adres: Ev · Kapıda ödeme</p><button>Hemen Gelsin</button></form>`,
    routes: (s) => ({ "POST /Home/Gonder": () => s.order("Suyunuz yola çıktı") }),
  }),
};
