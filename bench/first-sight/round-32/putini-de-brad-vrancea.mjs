import { catalog, redirect, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog({ "putina-10": ["Putină de brad 10 l", 189], "putina-25": ["Putină de brad 25 l", 279] }),
    { id: "teasc", name: "Teasc pentru murături", price: 35, extra: true },
  ],
  solution: ["article a", "#buy button", "[data-modal-target]", "text=Nu, mulțumesc"],
  routes: storefront({
    name: "Dogarul din Nereju",
    locale: "ro-RO",
    currency: "RON",
    paths: { cart: "/cos", checkout: "/finalizare" },
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    css: "h1{font-size:28px!important}main button{background:#1a56db!important;color:#fff!important;padding:10px 18px!important;border-radius:8px}#oferta{background:#0006}",
    cart: (s) =>
      `${s.lines()}<button type="button" data-modal-target="oferta" data-modal-toggle="oferta">Continuă</button><div id="oferta" tabindex="-1" aria-hidden="true" class="hidden fixed top-0 right-0 left-0 z-50 justify-center items-center w-full h-full"><div class="bg-white rounded-lg p-6"><h2>Completează comanda cu un teasc</h2><p>Doar ${s.price(35)}, în același colet.</p><form method="post" action="/cos/oferta"><button>Da, adaugă și continuă</button></form><a href="/finalizare">Nu, mulțumesc</a></div></div>`,
    end: () => script("flowbite/dist/flowbite.min.js"),
    routes: (s) => ({
      "POST /cos/oferta": () => {
        s.shop.add("teasc");
        return redirect("/finalizare");
      },
    }),
  }),
};
