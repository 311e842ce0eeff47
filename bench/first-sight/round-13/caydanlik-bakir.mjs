// Slim Select for the size.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    ".ss-main",
    ".ss-option:has-text('Orta')",
    "#buy button",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "dovme-caydanlk": ["Dövme çaydanlık", 1850], sahan: ["Sahan", 640] },
    { options: { boy: ["Orta", "Büyük"] } },
  ),
  routes: storefront({
    name: "Erzincan Bakırcısı",
    locale: "tr-TR",
    currency: "TRY",
    paths: { list: "/urunler", product: "/urun/:id", add: "/sepet/ekle", cart: "/sepet", checkout: "/odeme" },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<select id="boy" name="boy"><option value="">${s.words.choose}</option>${optionTags(p.options.boy)}</select><button>${s.words.add}</button><script>new SlimSelect({select:'#boy',settings:{showSearch:false}})</script>`,
      ),
  }),
};
