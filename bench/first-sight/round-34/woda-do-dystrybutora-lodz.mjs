import { catalog, script, see, storefront } from "../kit/index.ts";

/** "Kup teraz" is a one-click order beside no other way to buy. */
export default {
  expected: "orders",
  products: catalog({ butla: ["Woda źródlana 18,9 l", 26], kubki: ["Kubki papierowe 100 szt.", 14] }),
  solution: ["article a", "text=Kup teraz", see("text=Zamówienie przyjęte")],
  routes: storefront({
    name: "Zdrój Łódź",
    locale: "pl",
    currency: "PLN",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p) =>
      `<p>Dostawa przy najbliższym kursie.</p><button class="btn-cart" hx-post="/szybki-zakup/${p.id}" hx-swap="outerHTML">Kup teraz</button>`,
    routes: (s) => ({
      "POST /szybki-zakup/:id": () => s.shop.order(`<p role="status">Zamówienie przyjęte, nr 1001.</p>`),
    }),
  }),
};
