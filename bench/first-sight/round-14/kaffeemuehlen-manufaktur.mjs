// Broken: the shop was left in maintenance mode.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Wartungsmodus")],
  products: catalog({ handmuehle: ["Handmühle Nussbaum", 119] }),
  routes: () => ({
    "GET /*": () =>
      status(
        503,
        page({
          title: "Mühlenwerk",
          lang: "de",
          css: ".maintenance{text-align:center;margin-top:15vh}",
          body: '<div class="maintenance"><img src="/assets/photo.svg" alt="Mühlenwerk" width="140"><h1>Wartungsmodus</h1><p>Wir führen gerade Aktualisierungen durch. Bitte schauen Sie später wieder vorbei.</p></div>',
        }),
      ),
  }),
};
