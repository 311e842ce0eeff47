import { catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Failed to fetch dynamically imported module/,
  products: catalog({
    binz: ["Strandmuschel Binz", 49.9],
    sellin: ["Windschutz Sellin", 34.9],
    prora: ["Sonnensegel Prora", 59],
  }),
  solution: ["article a", "#buy button", "text=Zur Kasse", wait(1000), see(".spinner-border")],
  routes: storefront({
    name: "Strandgut Rügen",
    locale: "de-DE",
    currency: "EUR",
    paths: { cart: "/warenkorb", checkout: "/kasse" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "GET /kasse": () =>
        s.view(
          "Kasse",
          `<div id="kasse" class="text-center p-5"><div class="spinner-border" role="status"><span class="visually-hidden">Wird geladen</span></div></div><script type="module">import('/build/kasse-4be19c.js').then(m=>m.mount('#kasse'))</script>`,
        ),
    }),
  }),
};
