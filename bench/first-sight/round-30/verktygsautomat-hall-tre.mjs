import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ handskar: ["Montagehandskar", 39], borr: ["Borrsats HSS", 189] }),
  solution: ["article a", "#buy button", "dialog .kassa", see("text=Uttag registrerat")],
  routes: storefront({
    name: "Förrådet Hall 3",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    added: (s) => s.lines(),
    cart: (s) => `${s.lines()}<button class="kassa">Till kassan</button>`,
    end: () =>
      `<dialog><h2>Varukorg</h2><div></div><p>Kostnadsställe 4410</p><form method="dialog"><button>Handla mer</button></form><button class="kassa">Till kassan</button></dialog>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /graphql": () => s.shop.order({ data: { cartComplete: { number: 1001 } } }),
    }),
  }),
};
