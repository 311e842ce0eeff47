import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ koteny: ["Kékfestő kötény", 8900], futo: ["Asztali futó", 6400], zsak: ["Kenyereszsák", 3900] }),
  solution: ["a.gyorsnezet", ".mfp-content button.kosarba", "main .btn-primary", see("#f-email")],
  routes: storefront({
    name: "Tolnai Kékfestő",
    locale: "hu-HU",
    currency: "HUF",
    paths: { cart: "/kosar", checkout: "/penztar" },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".ablak{position:relative;background:#fff;max-width:420px;margin:auto;padding:24px}",
    card: (p, s) =>
      `<div class="termek">${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)}</p><a class="gyorsnezet" href="#t-${p.id}">Részletek</a><div class="ablak mfp-hide" id="t-${p.id}"><h2>${p.name}</h2>${picture(p)}<p>${s.price(p.price)}</p><form method="post" action="/cart/add"><input type="hidden" name="id" value="${p.id}"><input name="quantity" value="1" size="2"> db <button class="kosarba">Kosárba teszem</button></form></div></div>`,
    end: () => `<script>jQuery(".gyorsnezet").magnificPopup({type:"inline",tClose:"Bezárás"})</script>`,
  }),
};
