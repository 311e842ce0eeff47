import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** PrimeVue select buttons, and a cart page that wants its terms ticked. */
export default {
  expected: "works",
  products: catalog(
    { koroneiki: ["Ελαιόλαδο Κορωνέικη", 14], agourelaio: ["Αγουρέλαιο", 18] },
    { options: { choice: ["500 ml", "750 ml"] } },
  ),
  solution: [
    "main a",
    "button:has-text('750 ml')",
    "text=Προσθήκη στο καλάθι",
    "label[for=oroi]",
    "text=Ολοκλήρωση αγοράς",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Ελιά Κυπαρισσίας",
        lang: "el",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
