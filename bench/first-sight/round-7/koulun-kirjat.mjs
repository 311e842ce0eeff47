// The link to the checkout lands on a page whose hidden form sends itself to the invoicing service.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("text=Tilaus vastaanotettu"),
  ],
  products: catalog({ maa2: ["Pitkä matematiikka 2", 24], bi1: ["Biologia 1", 22] }),
  routes: storefront({
    name: "Lukion Kirjapalvelu",
    locale: "fi-FI",
    currency: "EUR",
    paths: { checkout: "/kassa" },
    routes: (s) => ({
      "GET /kassa": () =>
        s.shop.count === 0
          ? redirect("/cart")
          : s.view(
              "Kassa",
              `<p>Hetki, siirrytään laskutukseen…</p><form id="lasku" method="post" action="/lasku/uusi"><input type="hidden" name="opiskelija" value="20417"><noscript><button>Jatka</button></noscript></form><script>document.getElementById("lasku").submit()</script>`,
            ),
      "POST /lasku/uusi": () => s.order("Tilaus vastaanotettu"),
    }),
  }),
};
