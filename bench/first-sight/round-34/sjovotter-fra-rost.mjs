import { APP, catalog, see, status, storefront } from "../kit/index.ts";

/** The size feed fails, so the required list stays empty and the button off. */
export default {
  expected: "add",
  products: catalog(
    { sjovott: ["Tovede sjøvotter", 590], barnevott: ["Barnevotter", 340] },
    { options: { storrelse: ["S", "M", "L"] } },
  ),
  solution: ["article a", see("text=Kunne ikke hente størrelser"), see("#buy button:disabled")],
  routes: storefront({
    name: "Sjøvott",
    locale: "nb",
    currency: "NOK",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Størrelse <select name="storrelse" required><option value="">Velg</option></select></label> <button disabled>Legg i handlekurv</button><p id="feil"></p>`,
      ),
    routes: () => ({ "GET /api/varianter": () => status(500, { error: "ERP timeout" }) }),
  }),
};
