// A quick view in Micromodal is the only product page.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.waitForLoadState("networkidle"),
    "article button",
    ".is-open form button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ tei: ["Lingură din tei", 35], cauc: ["Cauc de paltin", 70] }),
  routes: storefront({
    name: "Lingurarul",
    locale: "ro-RO",
    currency: "RON",
    head: APP,
    css: ".quick{display:none}.quick.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0007}.quick>div{background:#fff;padding:32px}",
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)}</p><button data-micromodal-trigger="q-${p.id}">Vezi detalii</button></article><div class="quick" id="q-${p.id}" aria-hidden="true"><div role="dialog" aria-modal="true"><button data-micromodal-close aria-label="Închide">×</button><h2>${p.name}</h2><p>${s.price(p.price)}</p>${s.addForm(p)}</div></div>`,
  }),
};
