// A subscription is offered beside the single purchase; CookieConsent shows as a bar.
import { APP, catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    pick("#buy select", "Filter"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { husets: ["Husets blanding", 89], kenya: ["Kenya AA", 119] },
    { options: { formaling: ["Hele bønner", "Filter"] } },
  ),
  routes: storefront({
    name: "Havnens Risteri",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Formaling <select name="formaling">${optionTags(p.options.formaling)}</select></label></p><p><label><input type="radio" name="plan" value="" checked> Engangskøb</label><br><label><input type="radio" name="plan" value="4w"> Abonnér og spar 10 %</label></p><button>Tilføj til kurv</button>`,
      ),
  }),
};
