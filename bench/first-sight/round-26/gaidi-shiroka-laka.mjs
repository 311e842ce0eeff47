import { catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ kaba: ["Каба гайда", 480], piskun: ["Пискун от бъз", 18] }),
  solution: ["h3", "#buy button", "text=Към поръчката", see("text=502 Bad Gateway")],
  routes: storefront({
    name: "Родопски гайди",
    locale: "bg-BG",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    routes: () => ({
      "GET /checkout": () => status(502, "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1></center>"),
    }),
  }),
};
