import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ las: ["Kolorowanka: Las (PDF)", 0], morze: ["Kolorowanka: Morze (PDF)", 0] }),
  solution: ["h3", "#buy button", "text=Przejdź do kasy", see("text=Zamówienie przyjęte")],
  routes: storefront({
    name: "Kolorowanki do druku",
    locale: "pl-PL",
    currency: "PLN",
    routes: (site) => ({
      // A free basket skips the form: the page sends itself on.
      "GET /checkout": () =>
        site.shop.count
          ? site.view(
              "Kasa",
              `<p>Chwileczkę…</p><form id="free" method="post"><input type="hidden" name="payment" value="free"></form><script>document.getElementById('free').submit()</script>`,
            )
          : redirect("/cart"),
      "POST /checkout": () => site.order("Zamówienie przyjęte"),
    }),
  }),
};
