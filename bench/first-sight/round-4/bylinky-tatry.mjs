// Bulma: the home page is a journal, and the shop opens in a new tab.
import { catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Ako sušiť lipu", "main a[target]", wait(900), "#buy button", "text=K pokladni", see("#f-street")],
  products: catalog({ lipa: ["Lipový kvet 50 g", 4.2], mata: ["Mäta pieporná", 3.5] }),
  routes: storefront({
    name: "Bylinky spod Tatier",
    locale: "sk-SK",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    header: () => '<header><a href="/">Denník</a><a href="/cart">Košík</a></header>',
    words: { add: "Kúpiť", checkout: "K pokladni" },
    home: () =>
      '<h1 class="title">Denník bylinkárky</h1><div class="box"><a href="/dennik/lipa">Ako sušiť lipu</a><p>Zbierame ju v júni.</p></div>',
    routes: (s) => ({
      "GET /dennik/lipa": () =>
        s.view(
          "Lipa",
          '<h1>Ako sušiť lipu</h1><p>V tieni a pomaly. Hotový <a target="_blank" href="/products/lipa">lipový kvet máme v e-shope</a>.</p>',
        ),
    }),
  }),
};
