import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** Headless UI radios, listbox and slide-over. */
export default {
  expected: "works",
  products: catalog(
    { goelo: ["Marinière Goëlo", 65], brehat: ["Pull Bréhat", 119] },
    { options: { couleur: ["Écru", "Marine"], taille: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  solution: [
    "main a",
    "[role=radio]",
    "text=Choisir ma taille",
    "[role=option]:text-is('M')",
    "text=Ajouter au panier",
    "text=Passer commande",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/cart/lines",
      checkout: "/store/checkout",
      order: "/store/orders",
    }),
    "GET /*": () =>
      page({
        title: "Marinières de Paimpol",
        lang: "fr",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
