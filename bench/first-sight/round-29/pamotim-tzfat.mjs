import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ zug: ["זוג פמוטי פליז", 220], havdala: ["נר הבדלה קלוע", 38] }),
  solution: ["article a", "#buy button", "text=מעבר לתשלום", see("text=502 Bad Gateway")],
  routes: storefront({
    name: "פמוטי צפת",
    locale: "he-IL",
    currency: "ILS",
    structured: true,
    routes: () => ({
      "GET /checkout": () =>
        status(502, "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1><hr>nginx</center>"),
    }),
  }),
};
