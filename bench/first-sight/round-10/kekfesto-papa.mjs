// Pico CSS; the home page lists categories, which list the products.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Konyhai textil",
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "kekfesto-koteny": ["Kékfestő kötény", 7900], "asztali-futo": ["Asztali futó", 5900] }),
  routes: storefront({
    name: "Pápai Kékfestő",
    locale: "hu-HU",
    currency: "HUF",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { list: "/kategoriak", cart: "/kosar", checkout: "/penztar" },
    home: () => `<h1>Kézzel nyomott kékfestő</h1><a href="/konyha">Konyhai textil</a>`,
    list: () => `<ul><li><a href="/meteraru">Méteráru</a></li><li><a href="/konyha">Konyhai textil</a></li></ul>`,
    routes: (s) => ({
      "GET /konyha": () => s.view("Konyhai textil", s.grid()),
      "GET /meteraru": () => s.view("Méteráru", "<p>Ebben a kategóriában nincs termék.</p>"),
    }),
  }),
};
