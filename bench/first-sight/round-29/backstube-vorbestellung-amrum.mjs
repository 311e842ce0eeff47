import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ tuete: ["Brötchentüte für zwei", 4.8], friesenbrot: ["Friesenbrot", 5.2] }),
  solution: [
    "article a",
    "#buy button",
    "text=Weiter",
    "label:has-text('7:30')",
    "main button",
    see("text=Vielen Dank"),
  ],
  routes: storefront({
    name: "Inselbackstube Amrum",
    locale: "de-DE",
    currency: "EUR",
    words: { checkout: "Weiter" },
    paths: { checkout: "/lieferzeit" },
    routes: (site) => ({
      "GET /lieferzeit": () =>
        site.view(
          "Lieferzeit",
          `<h1>Wann dürfen wir liefern?</h1><p>Ferienwohnung Möwe, Abrechnung bei Abreise</p><form method="post">${each(["7:00", "7:30", "8:00"], (time, index) => `<p><label><input type="radio" name="zeit" value="${time}"${index ? "" : " checked"}> ${time} Uhr</label></p>`)}<button>Weiter</button></form>`,
        ),
      "POST /lieferzeit": () => site.order("Vielen Dank für Ihre Bestellung"),
    }),
  }),
};
