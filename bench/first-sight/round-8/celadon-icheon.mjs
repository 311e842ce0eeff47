// A JSP error answers for every product.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=HTTP Status 500")],
  products: catalog({ dagi: ["청자 다기", 88000], hwabyeong: ["청자 화병", 120000] }),
  routes: storefront({
    name: "이천 청자방",
    locale: "ko-KR",
    currency: "KRW",
    paths: { product: "/goods/:id/view.do" },
    routes: () => ({
      "GET /goods/:id/view.do": () =>
        status(
          500,
          "<h1>HTTP Status 500 – Internal Server Error</h1><pre>org.apache.jasper.JasperException: java.lang.NullPointerException</pre>",
        ),
    }),
  }),
};
