import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ walek: ["Wałek do sękacza", 240], chochla: ["Chochla do polewania", 55] }),
  solution: ["article a", "#buy button", "main a.button", see("text=Fatal error")],
  routes: storefront({
    name: "Sękacz z Puńska",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep", product: "/p/:id", cart: "/koszyk", checkout: "/zamowienie" },
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    routes: () => ({
      "GET /zamowienie": () =>
        "<br><b>Fatal error</b>: Uncaught Error: Class &quot;Paczkomaty\\Carrier&quot; not found in <b>/home/sekacz/public_html/modules/dostawa/dostawa.php</b> on line <b>88</b>",
    }),
  }),
};
