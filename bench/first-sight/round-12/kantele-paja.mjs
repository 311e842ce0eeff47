// htmx loads the list and boosts every link and form.
import { catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ viisi: ["5-kielinen kantele", 179], kymmenen: ["10-kielinen kantele", 329] }),
  routes: storefront({
    name: "Kantelepaja",
    locale: "fi-FI",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    home: () => `<h1>Soittimet</h1><div hx-get="/osat/tuotteet" hx-trigger="load">Ladataan…</div>`,
    end: () => `<script>document.body.setAttribute("hx-boost","true")</script>`,
    routes: (s) => ({ "GET /osat/tuotteet": () => pause(1500).then(() => s.grid()) }),
  }),
};
