// The whole store is in maintenance.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Onderhoud")],
  products: catalog({ tulp: ["Tulpenbollen", 8], narcis: ["Narcissen", 7] }),
  routes: () => ({
    "GET /*": () =>
      status(
        503,
        page({
          title: "Onderhoud",
          lang: "nl",
          css: "",
          body: "<main><h1>Onderhoud</h1><p>De winkel is tijdelijk niet beschikbaar.</p></main>",
        }),
      ),
  }),
};
