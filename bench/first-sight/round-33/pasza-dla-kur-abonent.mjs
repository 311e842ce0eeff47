import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ nioska: ["Mieszanka dla niosek 25 kg", 62], pszenica: ["Pszenica paszowa 25 kg", 38] }),
  solution: ["article a", "#buy button", "text=Przejdź do kasy", see("text=Przyjęliśmy zamówienie")],
  routes: storefront({
    name: "Młyn Podleśny",
    locale: "pl-PL",
    currency: "PLN",
    paths: { cart: "/koszyk" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    cart: (s) =>
      `<div x-data="{nr:0}">${s.lines()}<p>Stały odbiorca nr 218, płatność przy dostawie.</p><button x-show="!nr" @click="nr=(await(await fetch('/api/koszyk',{method:'PATCH',headers:{'content-type':'application/json'},body:JSON.stringify({krok:'kasa'})})).json()).nr">Przejdź do kasy</button><template x-if="nr"><h2>Przyjęliśmy zamówienie <span x-text="nr"></span></h2></template></div>`,
    routes: (s) => ({
      "PATCH /api/koszyk": () => s.shop.order({ nr: 1001 }),
      "GET /checkout": () => redirect("/koszyk"),
    }),
  }),
};
