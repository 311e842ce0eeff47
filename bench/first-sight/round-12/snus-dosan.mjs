// An age dialog that cannot be dismissed covers every page.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Är du över 18"), (page) => page.keyboard.press("Escape"), see("text=Är du över 18")],
  products: catalog({ los: ["Lössnus", 59], portion: ["Portionssnus", 49] }),
  routes: storefront({
    name: "Dosan",
    locale: "sv-SE",
    currency: "SEK",
    routes: (s) => {
      let adult = false;
      const gate = (show) => (visit) =>
        adult
          ? show(visit)
          : s.view(
              "Ålderskontroll",
              `<div role="dialog" aria-modal="true" style="position:fixed;inset:0;background:#123;color:#fff;padding:20%"><h1>Är du över 18 år?</h1><form method="post" action="/alder"><button>Ja, jag är över 18</button></form></div>`,
            );
      return {
        ...Object.fromEntries(["/", "/shop", "/search"].map((path) => [`GET ${path}`, gate(() => s.listPage())])),
        "GET /products/:id": gate(({ product }) => s.productPage(product)),
        "POST /alder": () => {
          adult = true;
          return s.shop.answered("age", redirect("/"));
        },
      };
    },
  }),
};
