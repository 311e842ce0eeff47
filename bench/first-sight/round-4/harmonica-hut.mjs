// Pico, with the whole shop in a frame of the same store.
import { catalog, page, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    async (p) => {
      const f = p.frameLocator("iframe");
      for (const s of ["article a", "#buy button", "text=Proceed to checkout", "#f-street"])
        await f.locator(s).first().click();
    },
  ],
  products: catalog({ blues: ["Blues Harp in C", 46], chrom: ["Chromatic 12", 189] }),
  routes: storefront({
    name: "Harmonica Hut",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { list: "/embed/store", product: "/embed/item/:id", cart: "/embed/cart" },
    routes: () => ({
      "GET /": () =>
        page({
          title: "Harmonica Hut",
          css: "",
          body: '<main><h1>Harmonica Hut</h1><p>Lessons, repairs and harps.</p><iframe title="Online store" src="/embed/store" width="100%" height="1100"></iframe></main>',
        }),
    }),
  }),
};
