// React Aria buttons and a Vaul sheet; the checkout form is a payment provider's frame.
import { APP, catalog, each, inputs, page, redirect } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article button",
    "text=Till kassan",
    (tab) => tab.frameLocator("iframe").locator("[name=postal_code]").waitFor(),
  ],
  products: catalog({ masur: ["Osthyvel i masurbjörk", 349], en: ["Osthyvel i enträ", 279] }),
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Morahyveln",
        lang: "sv",
        head: APP,
        css: "[data-vaul-overlay]{position:fixed;inset:0;background:#0006}[data-vaul-drawer]{position:fixed;inset:auto 0 0;background:#fff;padding:40px}",
      }),
    "GET /api/selection": () => ({ products: shop.products, ...shop.cart }),
    "PUT /api/selection/items/:id": ({ data }) => ({ ok: shop.add(data.id), products: shop.products, ...shop.cart }),
    "GET /kassa": () =>
      shop.count
        ? page({
            title: "Kassa",
            lang: "sv",
            css: "",
            body: `<main><h1>Kassa</h1>${each(shop.lines, (l) => `<p>${l.name}, ${l.quantity} st, ${l.price} kr</p>`)}<iframe title="Checkout" src="/kco/snippet" width="600" height="400"></iframe></main>`,
          })
        : redirect("/"),
    "GET /kco/snippet": () =>
      shop.checkout(
        page({
          title: "Checkout",
          lang: "sv",
          css: "",
          body: `<form onsubmit="return false"><h2>Dina uppgifter</h2>${inputs("wrapped", { email: "Mejladress", postal_code: "Postnummer" })}<button>Fortsätt</button></form>`,
        }),
      ),
  }),
};
