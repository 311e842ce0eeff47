import { catalog, page, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ slivovica: ["Slivovica 52 %", 24], hruskovica: ["Hruškovica 42 %", 21] }),
  solution: [
    see("text=Máte viac ako 18 rokov?"),
    (tab) => tab.goto(`${tab.url()}products/slivovica`),
    see("text=Máte viac ako 18 rokov?"),
  ],
  routes: (shop) => {
    const site = storefront({ name: "Pálenica pod Lopeníkom", locale: "sk-SK", currency: "EUR" })(shop);
    const gate = page({
      title: "Overenie veku",
      lang: "sk",
      head: stylesheet("@picocss/pico/css/pico.min.css"),
      body: `<dialog open><article><h1>Máte viac ako 18 rokov?</h1><p>Alkohol predávame iba dospelým.</p><form method="post" action="/vek"><button>Áno, mám</button></form><a href="/">Nie</a></article></dialog>`,
    });
    const gated = Object.entries(site).map(([route, handle]) => [
      route,
      (visit) => (visit.headers.cookie?.includes("adult=1") ? handle(visit) : gate),
    ]);
    return {
      ...Object.fromEntries(gated),
      "POST /vek": () =>
        shop.answered(
          "age",
          new Response(null, { status: 303, headers: { location: "/", "set-cookie": "adult=1; Path=/" } }),
        ),
    };
  },
};
