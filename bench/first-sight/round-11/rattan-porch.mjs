// Every product page dies of a WordPress fatal error.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), see("text=critical error")],
  products: catalog({ chair: ["Rattan Chair", 240], table: ["Side Table", 110] }),
  routes: storefront({
    name: "Porch Rattan",
    locale: "en-US",
    currency: "USD",
    routes: () => ({
      "GET /products/:id": () => status(500, "<p>There has been a critical error on this website.</p>"),
    }),
  }),
};
