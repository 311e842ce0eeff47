// htmx boosts every link and form, so that no page is ever loaded afresh.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [(page) => page.waitForLoadState(), "article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ kocka: ["Építőkocka", 7900], hinta: ["Hintaló", 24900] }),
  routes: storefront({
    name: "Fajáték Műhely",
    locale: "hu-HU",
    currency: "HUF",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { cart: "/kosar", checkout: "/rendeles/adatok", add: "/kosar/hozzaad" },
    words: { add: "Kosárba teszem" },
    end: () => `<script>document.body.setAttribute("hx-boost","true")</script>`,
  }),
};
