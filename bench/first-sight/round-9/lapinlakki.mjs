// The cart's button calls a script that is gone from the server.
import { catalog, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Kassa/,
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "#go", wait(500)],
  products: catalog({ poronnahkalakki: ["Poronnahkalakki", 89], rukkaset: ["Rukkaset", 59] }),
  routes: storefront({
    name: "Lapin Lakki",
    locale: "fi-FI",
    currency: "EUR",
    head: `<script src="/js/kassa.4f1a.js"></script>`,
    cart: (s) => `${s.lines()}<button id="go" onclick="Kassa.open()">${s.words.checkout}</button>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>404</h1>") }),
  }),
};
