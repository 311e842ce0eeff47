// A Swiper hero above the products; the first product is sold out and offers an alert in place of the button.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a[href*=eftazymo]", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ krithino: ["Κρίθινο παξιμάδι", 4.2], eftazymo: ["Εφτάζυμο", 5.1] }),
  routes: storefront({
    name: "Κρητικό Παξιμάδι",
    locale: "el-GR",
    currency: "EUR",
    head: [stylesheet("swiper/swiper-bundle.min.css"), script("swiper/swiper-bundle.min.js")].join(""),
    home: (s) =>
      `<div class="swiper" style="height:360px;background:#eed"><div class="swiper-wrapper"><div class="swiper-slide"><h1>Από τον ξυλόφουρνο</h1></div><div class="swiper-slide"><h2>Δωρεάν μεταφορικά άνω των 40 €</h2></div></div></div>${s.grid()}<script>new Swiper(".swiper",{autoplay:true})</script>`,
    buy: (p, s) =>
      p.id === "krithino"
        ? `<p>Εξαντλήθηκε</p><form method="post" action="/notify"><input type="email" name="email" placeholder="E-mail" required><button>Ειδοποιήστε με</button></form>`
        : s.addForm(p, "<button>Αγορά</button>"),
    routes: (s) => {
      s.shop.product("krithino").soldOut = true;
      return { "POST /notify": () => s.shop.sent("enquiry", redirect("/")) };
    },
  }),
};
