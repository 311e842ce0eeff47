import { catalog, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  minimumQuantity: 6,
  products: catalog({ "csatos-05": ["Csatos üveg 0,5 l", 590], "csatos-10": ["Csatos üveg 1 l", 790] }),
  routes: storefront({
    name: "Orosházi Üvegbolt",
    locale: "hu-HU",
    currency: "HUF",
    paths: { list: "/uvegek", product: "/termek/:id", cart: "/kosar", checkout: "/penztar" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Legkisebb rendelhető mennyiség: 6 db</p><label>Mennyiség <input type="number" name="quantity" value="6" min="6" step="6" required></label><button class="button">Kosárba teszem</button>`,
      ),
    end: () =>
      `<div class="reveal" id="added" data-reveal><h4>A termék a kosárba került</h4><button class="button secondary" data-close>Vásárlás folytatása</button> <a class="button" href="/kosar">Tovább a kosárhoz</a></div><script>$(document).foundation();$("#buy").on("submit", function (e) { e.preventDefault(); $.post(this.action, $(this).serialize(), (r) => { $("#count").text(r.count); $("#added").foundation("open"); }); });</script>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a class="button" href="/penztar">Megrendelés</a>`,
  }),
  solution: ["text=Csatos üveg 1 l", "#buy button", "text=Tovább a kosárhoz", "a[href='/penztar']", see("#f-email")],
};
