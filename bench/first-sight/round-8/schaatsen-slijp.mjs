// The cookie question is a page of its own, shown before anything else.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["[value=basis]", "article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ doorloper: ["Houten doorloper", 79], slijpblok: ["Slijpblok", 45] }),
  routes: storefront({
    name: "Friese Doorlopers",
    locale: "nl-NL",
    currency: "EUR",
    paths: { cart: "/mandje", checkout: "/bestellen/gegevens" },
    words: { checkout: "Ik ga bestellen" },
    routes: (s) => ({
      "GET /": ({ headers }) => (headers.cookie?.includes("consent=") ? s.listPage() : redirect("/cookiemelding")),
      "GET /cookiemelding": () =>
        page({
          title: "Cookies",
          lang: "nl",
          css: "",
          body: `<main><h1>Cookies bij Friese Doorlopers</h1><p>Wij gebruiken cookies om de winkel te verbeteren.</p><form method="post"><button name="keuze" value="alles">Alles accepteren</button> <button name="keuze" value="basis">Weigeren</button></form></main>`,
        }),
      "POST /cookiemelding": ({ data }) =>
        s.shop.answered(
          "cookies",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `consent=${data.keuze}; Path=/` },
          }),
        ),
    }),
  }),
};
