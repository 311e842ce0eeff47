// An a11y-dialog offers an extra before the add is sent.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy > button",
    "text=Nu, mulțumesc",
    "main a.btn",
    see("[name=street]"),
  ],
  products: [
    ...catalog({ opt: ["Ceaun 8 L", 149], trepied: ["Trepied", 89] }),
    { id: "capac", name: "Capac", price: 39, extra: true },
  ],
  routes: storefront({
    name: "Fonta Ardealului",
    locale: "ro-RO",
    currency: "RON",
    head: APP,
    css: "#oferta{position:fixed;inset:0;background:#0007;display:grid;place-items:center}#oferta[aria-hidden=true]{display:none}#oferta>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<button type="button" data-a11y-dialog-show="oferta">Adaugă în coș</button><div id="oferta" aria-hidden="true" aria-label="Ofertă"><div><h2>Vrei și capacul, la 39 lei?</h2><button name="capac" value="1">Da, adaugă capacul</button> <button>Nu, mulțumesc</button></div></div>`,
      ),
    routes: (s) => ({
      "POST /cart/add": (visit) => {
        if (visit.data.capac) s.shop.add("capac");
        return s.add(visit);
      },
    }),
  }),
};
