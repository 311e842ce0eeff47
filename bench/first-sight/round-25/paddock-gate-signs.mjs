import { APP, catalog, fill, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { steel: ["Steel Gate Sign", 95], timber: ["Timber Gate Sign", 140] },
    { options: { font: ["Stencil", "Script"], text: [] } },
  ),
  solution: [
    "main a",
    ".font__control",
    '.font__option:has-text("Script")',
    fill("#text", "Wirra"),
    "text=Add to trolley",
    ".offcanvas a",
    see("#suburb"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/signs",
      cart: "/api/trolley",
      add: "/api/trolley/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Paddock Gate Signs", lang: "en-AU", head: APP, css: "" }),
  }),
};
