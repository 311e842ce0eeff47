// Turkish, with Nice Select: "Hemen Al" and the add side by side, and a small link to go on without membership.
import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "div.nice-select",
    "li.option:has-text('90x150')",
    "text=SEPETE EKLE",
    see("text=eklendi"),
    "header >> text=Sepetim",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("[name=street]"),
  ],
  products: catalog(
    { "pestemal-p-12": ["Buldan Peştemal", 420], "havlu-p-13": ["Bambu Banyo Havlusu", 560] },
    { options: { ebat: ["50x90", "90x150"] } },
  ),
  routes: storefront({
    name: "Ege Tekstil",
    locale: "tr-TR",
    currency: "TRY",
    head: stylesheet("nice-select2/dist/css/nice-select2.css") + script("nice-select2/dist/js/nice-select2.js"),
    paths: {
      list: "/banyo",
      product: "/urun/:id",
      add: "/srv/service/cart/add-to-cart",
      cart: "/sepet",
      checkout: "/siparis/adres",
    },
    buy: (p, s) =>
      `${s.addForm(p, `<div>Ebat</div><select name="ebat" id="ebat"><option value="">Seçiniz</option>${optionTags(p.options.ebat)}</select><p style="clear:both;padding-top:20px"><a href="javascript:void(0)" class="btn" onclick="ekle(true)">HEMEN AL</a> &nbsp; <a href="javascript:void(0)" class="btn" onclick="ekle()">SEPETE EKLE</a></p>`)}<p id="mesaj"></p><a href="#">Fiyatı düşünce haber ver</a><script>NiceSelect.bind(ebat,{placeholder:"Seçiniz"});async function ekle(hemen){if(!ebat.value)return mesaj.textContent="Lütfen ebat seçiniz.";count.textContent=await(await fetch(buy.action,{method:"POST",body:new FormData(buy)})).text();mesaj.textContent="Ürün sepetinize eklendi.";if(hemen)location="/uye-girisi"}</script>`,
    added: (s) => String(s.shop.count),
    cart: (s) =>
      `${s.lines()}<a href="/banyo">Alışverişe Devam Et</a> <a href="/uye-girisi?next=siparis">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><p><input name="eposta" placeholder="E-posta"><p><input type="password" name="sifre" placeholder="Şifre"><p><button>Giriş Yap</button></form><small><a href="/siparis/adres">Üye olmadan devam et</a></small>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
