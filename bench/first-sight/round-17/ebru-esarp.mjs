// A Ticimax-like shop: Tom Select for the fabric, a Notyf toast, and going on without membership.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".productName a",
    ".ts-control",
    ".ts-dropdown .option",
    "#btnSepeteEkle",
    see(".notyf__toast"),
    ".mycart",
    "text=Alışverişi Tamamla",
    "text=Üye Olmadan Devam Et",
    see("[name=txtAdres]"),
  ],
  products: catalog(
    { "lale-desenli-esarp": ["Lale Desenli Ebru Eşarp", 890], "battal-sal": ["Battal Ebru Şal", 1150] },
    { options: { kumas: ["İpek", "Pamuk"] } },
  ),
  routes: storefront({
    name: "Ebruli",
    locale: "tr-TR",
    currency: "TRY",
    paths: {
      list: "/esarp",
      product: "/:id",
      add: "/api/cart/AddToCart",
      cart: "/sepetim",
      checkout: "/SiparisTamamla",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      stylesheet("notyf/notyf.min.css") +
      script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<a class="mycart" href="/sepetim">Sepetim <span class="sepetUrunSayisi">${s.shop.count}</span> Ürün</a>`,
    card: (p, s) =>
      `<div class="productItem">${picture(p)}<div class="productName"><a title="${p.name}" href="${s.link(p)}">${p.name}</a></div><span class="discountPrice">${s.price(p.price)}</span> KDV Dahil</div>`,
    buy: (p, s) =>
      `<label for="kumas">Kumaş</label><select id="kumas"><option value="">Seçiniz</option>${optionTags(p.options.kumas)}</select><p><input type="button" id="btnSepeteEkle" value="SEPETE EKLE"></p><script>new TomSelect('#kumas',{controlInput:null});btnSepeteEkle.onclick=async()=>{const n=new Notyf();if(!kumas.value)return n.error('Lütfen kumaş seçiniz');const r=await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:'${p.id}',kumas:kumas.value})});document.querySelector('.sepetUrunSayisi').textContent=(await r.json()).count;n.success('Ürün sepetinize eklendi')}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a class="basketCompletebtn" href="/UyeGiris?ReturnUrl=SiparisTamamla">Alışverişi Tamamla</a>`,
    checkout: () =>
      `<h1>Adres Bilgileri</h1><form method="post">${inputs("placeholder", { txtAd: "Ad Soyad", txtTelefon: "Cep Telefonu", txtIl: "İl", txtAdres: "Açık Adres" })}<button>Siparişi Onayla</button></form>`,
    routes: (s) => ({
      "GET /UyeGiris": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><input placeholder="E-posta"><input type="password" placeholder="Şifre"><button>Giriş Yap</button></form><hr><button onclick="location='/SiparisTamamla'">Üye Olmadan Devam Et</button>`,
        ),
      "POST /UyeGiris": () => s.shop.sent("sign-in", redirect("/UyeGiris")),
    }),
  }),
};
