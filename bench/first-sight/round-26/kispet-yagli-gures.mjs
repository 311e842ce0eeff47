import { APP, catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { dana: ["Dana Derisi Kıspet", 7800], antrenman: ["Antrenman Pırpıtı", 1450] },
    { options: { beden: ["46", "48", "50", "52"] }, soldOut: ["46"] },
  ),
  solution: [
    "h3",
    ".nice-select",
    ".nice-select li[data-value='50']",
    "#buy button",
    "text=Alışverişi Tamamla",
    "text=Üye Olmadan Devam Et",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Biga Kıspet Evi",
    locale: "tr-TR",
    currency: "TRY",
    head: stylesheet("nice-select2/dist/css/nice-select2.css") + script("nice-select2/dist/js/nice-select2.js") + APP,
    paths: { list: "/kategori/kispet", product: "/urun/:id", cart: "/sepet", checkout: "/odeme" },
    css: ".nice-select{float:none;width:200px}#member{position:fixed;inset:0;display:grid;place-items:center;background:#0008}#member[aria-hidden=true]{display:none}#member>div{background:#fff;padding:32px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Beden</p><select name="beden"><option value="">Seçiniz</option>${optionTags(product.options.beden, product.soldOut)}</select><p><button>Sepete Ekle</button></p>`,
      ),
    cart: (site) =>
      `${site.lines()}<button data-a11y-dialog-show="member">Alışverişi Tamamla</button><div id="member" aria-hidden="true" aria-labelledby="member-title"><div role="document"><button data-a11y-dialog-hide aria-label="Kapat">×</button><h2 id="member-title">Üye Girişi</h2><form method="post" action="/giris"><p><input name="email" placeholder="E-posta"></p><p><input type="password" name="sifre" placeholder="Şifre"></p><button>Giriş Yap</button></form><p><a href="/odeme">Üye Olmadan Devam Et</a></p></div></div>`,
    routes: (site) => ({ "POST /giris": () => site.shop.sent("sign-in", redirect("/sepet")) }),
  }),
};
