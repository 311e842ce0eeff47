import { APP, catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    klassiek: ["Stroopwafelijzer klassiek", 89],
    mini: ["Mini-ijzer", 59],
    steker: ["Wafelsteker", 9],
  }),
  solution: [".p-card a", "button:has-text('In winkelwagen')", see(".p-message-error")],
  routes: (shop) => ({
    "GET /api/artikelen": () => shop.products,
    "POST /api/mand": ({ data }) => shop.dropAdd(data.id, status(500, { message: "Voorraadservice onbereikbaar" })),
    "GET /*": () => page({ title: "Het Wafelijzer", lang: "nl", head: APP, css: "" }),
  }),
};
