// React Select and a Radix dialog, with the payment provider's form in a frame under the cart.
import { APP, catalog, each, inputs, jsonApi, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".val__control",
    ".val__option",
    "button:has-text('Köp')",
    "text=Till kassan",
    see("iframe"),
    (tab) => tab.frameLocator("iframe").locator("[name=postal_code]").waitFor(),
  ],
  products: catalog(
    { mattpiska: ["Mattpiska i rotting", 249], dammvippa: ["Dammvippa", 189] },
    { options: { langd: ["60 cm", "80 cm"] } },
  ),
  routes: (shop) => ({
    "GET /kassa": () =>
      shop.count
        ? page({
            title: "Kassa",
            lang: "sv",
            css: "",
            body: `<main><h1>Kassa</h1>${each(shop.lines, (l) => `<p>${l.quantity} st ${l.name} ${l.price} kr</p>`)}<iframe title="Betalning" src="/psp/snippet" width="600" height="420"></iframe></main>`,
          })
        : redirect("/"),
    "GET /psp/snippet": () =>
      shop.checkout(
        page({
          title: "Betalning",
          lang: "sv",
          css: "",
          body: `<form onsubmit="return false"><h2>Dina uppgifter</h2>${inputs("wrapped", { email: "Mejladress", postal_code: "Postnummer" })}<button>Fortsätt</button></form>`,
        }),
      ),
    ...jsonApi(shop, {
      catalog: "/api/produkter",
      cart: "/api/selection",
      add: "/api/items",
      checkout: "/api/payment",
      order: "/api/payment",
    }),
    "GET /*": () =>
      page({
        title: "Piska & Vippa",
        lang: "sv",
        head: APP,
        css: ".dim{position:fixed;inset:0;background:#0004}.korg{position:fixed;top:0;right:0;background:#fff;padding:32px;width:320px}",
      }),
  }),
};
