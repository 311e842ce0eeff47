// A change of permalinks left every product link at a themed 404.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), see("text=Sidan kunde inte hittas")],
  products: catalog({ tjara: ["Dalbränd tjära", 189], pensel: ["Tjärpensel", 79] }),
  routes: storefront({
    name: "Tjärboden",
    locale: "sv-SE",
    currency: "SEK",
    routes: (s) => ({ "GET /products/:id": () => status(404, s.view("404", "<h1>Sidan kunde inte hittas</h1>")) }),
  }),
};
