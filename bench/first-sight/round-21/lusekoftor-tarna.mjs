// React Aria components; the checkout shows the cart beside a payment provider's frame.
import { APP, catalog, each, inputs, page, redirect } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".react-aria-Select button",
    "[role=option]",
    "button:has-text('Lägg i')",
    "text=Till kassan",
    (tab) => tab.frameLocator("iframe").locator("[name=email]").waitFor(),
  ],
  products: catalog(
    { fjallkofta: ["Fjällkofta", 1895], skidtroja: ["Skidtröja", 1495] },
    { options: { storlek: ["S", "M", "L"] } },
  ),
  routes: (shop) => ({
    "GET /api/start": () => ({ varor: shop.products, korg: shop.cart }),
    "POST /api/selection/items/:id": ({ data }) => {
      shop.add(data.id, data);
      return { varor: shop.products, korg: shop.cart };
    },
    "GET /kassa": () =>
      shop.count
        ? page({
            title: "Kassa",
            lang: "sv",
            css: "",
            body: `<main><h1>Kassa</h1>${each(shop.lines, (l) => `<p>${l.name} ${l.variant}, ${l.quantity} st, ${l.price} kr</p>`)}<iframe id="checkout-iframe" title="Betalning" src="/kco/snippet" width="600" height="380" style="border:0"></iframe></main>`,
          })
        : redirect("/"),
    "GET /kco/snippet": () =>
      shop.checkout(
        page({
          title: "Betalning",
          lang: "sv",
          css: "",
          body: `<form method="post"><h2>Dina uppgifter</h2>${inputs("wrapped", { email: "Mejladress", postal_code: "Postnummer" })}<button>Betala köp</button></form>`,
        }),
      ),
    "POST /kco/snippet": () => shop.order("Tack för ditt köp!"),
    "GET /*": () =>
      page({
        title: "Tärna Stickeri",
        lang: "sv",
        head: APP,
        css: ".react-aria-Popover,.react-aria-Modal{background:#fff;border:1px solid;padding:20px}.react-aria-ModalOverlay{position:fixed;inset:0;background:#0004;display:flex;justify-content:end}",
      }),
  }),
};
