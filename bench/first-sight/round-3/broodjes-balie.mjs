// Dutch, with Alpine: "Bestellen" on the cart puts the cart's status to placed.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text-is('Bestellen')", see("text=ligt klaar")],
  products: catalog({ kaas: ["Broodje oude kaas", 4.75], gezond: ["Broodje gezond", 5.25] }),
  routes: storefront({
    name: "De Broodjesbalie",
    locale: "nl-NL",
    currency: "EUR",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    cart: (s) =>
      `<div x-data="{text:''}">${s.lines()}<button @click="await fetch('/api/cart/77',{method:'PUT',headers:{'content-type':'application/json'},body:JSON.stringify({status:'placed'})});text='Je lunch ligt klaar om 12:00.'">Bestellen</button><p x-text="text"></p></div>`,
    routes: (s) => ({ "PUT /api/cart/77": () => s.shop.order({}) }),
  }),
};
