// Error: the checkout's upstream is down.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Siirry kassalle", see("text=502")],
  products: catalog({ vuolu: ["Vuolupuukko", 79], leuku: ["Leuku", 129] }),
  routes: storefront({
    name: "Puukkopaja",
    locale: "fi-FI",
    currency: "EUR",
    paths: { cart: "/ostoskori", checkout: "/kassa" },
    routes: () => ({
      "GET /kassa": () => status(502, "<center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center>"),
    }),
  }),
};
