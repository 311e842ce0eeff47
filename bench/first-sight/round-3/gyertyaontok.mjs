// Hungarian, with Nice Select and Magnific Popup: wholesale packs start at four, and the field knows it.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 4,
  solution: [
    "article a",
    ".nice-select",
    ".nice-select li:has-text('Méz')",
    "#buy button",
    ".mfp-content >> text=Tovább a kosárhoz",
    "text=Megrendelem",
    see("[name=street]"),
  ],
  products: catalog(
    { "sodort-gyertya": ["Sodort méhviasz gyertya", 890], teamecses: ["Méhviasz teamécses", 290] },
    { options: { szin: ["Méz", "Natúr"] } },
  ),
  routes: storefront({
    name: "Gyertyaöntők Boltja",
    locale: "hu-HU",
    currency: "HUF",
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      stylesheet("nice-select2/dist/css/nice-select2.css"),
    paths: {
      list: "/spl/4410/Gyertyak",
      product: "/spd/:id",
      add: "/shop_ajax/ajax_cart.php",
      cart: "/shop_cart.php",
      checkout: "/shop_reg.php",
    },
    buy: (p, s) =>
      `${s.addForm(p, `<select id="sz" name="szin">${optionTags(p.options.szin)}</select><p style="clear:both">Minimális rendelési mennyiség: 4 db</p><input type="number" name="quantity" min="4" value="4" aria-label="Mennyiség"> db <button>Kosárba</button>`)}<script>NiceSelect.bind(sz,{placeholder:"Szín"});$("#buy").on("submit",e=>{e.preventDefault();$.post(buy.action,$(buy).serialize(),src=>$.magnificPopup.open({items:{src}}))})</script>`,
    added: () =>
      `<div style="background:#fff;padding:30px;margin:auto;width:400px;position:relative"><h3>A termék a kosárba került</h3><a href="/shop_cart.php">Tovább a kosárhoz</a></div>`,
    cart: (s) =>
      `${s.lines()}<button onclick="location='/'">Vásárlás folytatása</button> <button onclick="location='/shop_reg.php?no_reg=1'">Megrendelem</button>`,
  }),
};
