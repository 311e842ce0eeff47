// Two language rules send the checkout back and forth without end.
import { catalog, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    ".pan a",
    "#buy button",
    async (tab) => {
      const failed = tab.waitForEvent("requestfailed");
      await tab.click(".naar-kassa", { noWaitAfter: true });
      await failed;
    },
  ],
  products: catalog({ "stoofpot-24": ["Stoofpot 24 cm", 89], grillpan: ["Grillpan", 49] }),
  routes: storefront({
    name: "Gietijzer Gent",
    locale: "nl-BE",
    currency: "EUR",
    paths: { list: "/nl/pannen", product: "/nl/pannen/:id", cart: "/nl/mandje", checkout: "/nl/afrekenen" },
    card: (p, s) =>
      `<div class="pan">${picture(p)}<h3><a href="${s.link(p)}">${p.name}</a></h3><data value="${p.price}">${s.price(p.price)}</data></div>`,
    buy: (p, s) => s.addForm(p, "<p>Morgen geleverd</p><button>In mijn mandje</button>"),
    cart: (s) => `${s.lines()}<a class="naar-kassa" href="/nl/afrekenen">Naar de kassa</a>`,
    routes: () => ({
      "GET /nl/afrekenen": () => redirect("/nl-be/afrekenen"),
      "GET /nl-be/afrekenen": () => redirect("/nl/afrekenen"),
    }),
  }),
};
