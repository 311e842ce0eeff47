// React Aria select with a popover.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".react-aria-Select button",
    "[role=option] >> text=Spic",
    "text=Adaugă în coș",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { farfurie: ["Farfurie pictată", 65], ulcior: ["Ulcior smălțuit", 110] },
    { options: { model: ["Cocoș", "Spic"] } },
  ),
  routes: storefront({
    name: "Oale de Horezu",
    locale: "ro-RO",
    currency: "RON",
    head: APP,
    css: ".react-aria-Popover{background:#fff;border:1px solid;padding:12px}",
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
  }),
};
