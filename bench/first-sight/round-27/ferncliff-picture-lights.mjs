import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    brass: ["Brass Picture Light", 129],
    cordless: ["Cordless Picture Light", 149],
    clip: ["Easel Clip Light", 64],
  }),
  solution: ["article a", "#buy button", "main a.button", see("text=critical error")],
  routes: storefront({
    name: "Ferncliff Lighting",
    locale: "en-US",
    currency: "USD",
    structured: true,
    routes: () => ({
      "GET /checkout": () =>
        status(
          500,
          page({
            title: "Error",
            css: "",
            body: "<main><p>There has been a critical error on this website.</p></main>",
          }),
        ),
    }),
  }),
};
