// Products in a Swiper row, which open only as a Magnific Popup quick view.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [(page) => page.waitForLoadState(), "a.quick", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ dakry: ["Δάκρυ μαστίχας", 14], elaio: ["Μαστιχέλαιο", 22] }),
  routes: storefront({
    name: "Μαστιχόδεντρο",
    locale: "el-GR",
    currency: "EUR",
    head: [
      stylesheet("swiper/swiper-bundle.min.css"),
      stylesheet("magnific-popup/dist/magnific-popup.css"),
      script("swiper/swiper-bundle.min.js"),
      script("jquery/dist/jquery.min.js"),
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    ].join(""),
    home: (s) =>
      `<h1>Από τα Μαστιχοχώρια</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a class="quick" href="/quickview/${p.id}">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</div>`)}</div></div>`,
    end: () => `<script>new Swiper(".swiper",{slidesPerView:3});jQuery(".quick").magnificPopup({type:"ajax"})</script>`,
    routes: (s) => ({
      "GET /quickview/:id": ({ product: p }) =>
        `<div style="position:relative;background:#fff;width:420px;margin:auto;padding:30px"><h2>${p.name}</h2><p>${s.price(p.price)}</p>${s.addForm(p)}</div>`,
    }),
  }),
};
