// There are no product pages in the list: Magnific Popup loads a quick view.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.waitForLoadState(),
    ".quick",
    "#buy button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "pastierska-pistala": ["Pastierska píšťala", 39], koncovka: ["Koncovka", 55] }),
  routes: storefront({
    name: "Píšťaly Podpoľanie",
    locale: "sk-SK",
    currency: "EUR",
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3>${s.price(p.price)} <a class="quick" href="/nahlad/${p.id}">Rýchly náhľad</a></article>`,
    end: () => `<script>$(".quick").magnificPopup({type:"ajax"})</script>`,
    routes: (s) => ({
      "GET /nahlad/:id": ({ product: p }) =>
        `<div style="position:relative;background:#fff;margin:auto;width:420px;padding:32px"><h2>${p.name}</h2>${s.price(p.price)}${s.addForm(p)}</div>`,
    }),
  }),
};
