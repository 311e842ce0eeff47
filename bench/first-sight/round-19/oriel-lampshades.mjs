// React Aria: two required choices, a toast, and a bag page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".react-aria-Radio",
    ".react-aria-Select button",
    "[role=option]",
    "text=Add to Bag",
    ".Toastify a",
    "text=Continue to delivery",
    see("[name=town]"),
  ],
  products: catalog(
    { empire: ["Pleated Empire Shade", 65], drum: ["Linen Drum Shade", 52] },
    { options: { width: ["20 cm", "30 cm"], fitting: ["Pendant", "Table lamp"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/shades", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/delivery", order: "/bff/pay" },
      250,
    ),
    "GET /*": () =>
      page({
        title: "Oriel",
        head: APP,
        css: ".react-aria-Radio{display:inline-block;border:1px solid;padding:8px;margin:8px}[data-selected]{background:#edc}.react-aria-Popover{background:#fff;border:1px solid;padding:12px}.react-aria-FieldError{color:#b00;display:block}",
      }),
  }),
};
