import { catalog, pause, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ khay: ["Khay trà tre", 320000], hu: ["Hũ đựng trà", 180000] }),
  solution: ["article a", "#buy button", "main .btn-primary", see("text=504 Gateway")],
  routes: storefront({
    name: "Trà Cụ Thái Nguyên",
    locale: "vi-VN",
    currency: "VND",
    head: stylesheet("bulma/css/bulma.min.css"),
    routes: () => ({
      "GET /checkout": () => pause(1500).then(() => status(504, "<center><h1>504 Gateway Time-out</h1></center>")),
    }),
  }),
};
