import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "bakir-kunefe-tepsisi": ["Bakır Künefe Tepsisi", 640],
      "aluminyum-kunefe-tabagi": ["Alüminyum Künefe Tabağı", 180],
      "kapakli-tepsi": ["Kapaklı Kadayıf Tepsisi", 890],
    },
    { options: { cap: ["16 cm", "22 cm", "30 cm"] }, soldOut: ["16 cm"] },
  ),
  solution: [
    ".swal2-close",
    "article a",
    ".nice-select",
    "li.option:has-text('22 cm')",
    "#add",
    ".swal2-confirm",
    "text=Alışverişi Tamamla",
    "text=Üye Olmadan Devam Et",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Uzun Çarşı Bakır",
    locale: "tr-TR",
    currency: "TRY",
    paths: { list: "/tepsiler", product: "/urun/:id", cart: "/sepet", checkout: "/odeme" },
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      script("sweetalert2/dist/sweetalert2.all.min.js"),
    css: ".act{display:inline-block;padding:12px 24px;background:#b4501e;color:#fff;text-decoration:none}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<div style="display:flow-root"><p>Çap</p><select name="cap" id="cap"><option value="">Seçiniz</option>${optionTags(p.options.cap, p.soldOut)}</select></div><p><a class="act" id="add" href="javascript:void(0)" onclick="sepeteEkle()">SEPETE EKLE</a> <a class="act" href="javascript:void(0)" onclick="sepeteEkle(true)">HEMEN AL</a></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a class="act" href="/uye-girisi">Alışverişi Tamamla</a>`,
    end: () => `<script>if(document.getElementById('cap'))NiceSelect.bind(document.getElementById('cap'),{placeholder:'Seçiniz'});
if(!sessionStorage.kampanya){sessionStorage.kampanya=1;setTimeout(()=>Swal.fire({title:'İlk siparişe %10 indirim',input:'email',confirmButtonText:'Kuponu gönder',showCloseButton:true,closeButtonAriaLabel:'Kapat'}).then(r=>r.isConfirmed&&fetch('/newsletter',{method:'POST'})),600)}
async function sepeteEkle(hemen){const r=await fetch('/cart/add',{method:'POST',body:new FormData(document.getElementById('buy'))});if(!r.ok)return Swal.fire({icon:'warning',text:'Lütfen çap seçiniz',confirmButtonText:'Tamam'});document.getElementById('count').textContent=(await r.json()).count;if(hemen||(await Swal.fire({icon:'success',title:'Ürün sepete eklendi',showCancelButton:true,confirmButtonText:'Sepete Git',cancelButtonText:'Alışverişe Devam Et'})).isConfirmed)location='/sepet'}</script>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><p><input name="email" placeholder="E-posta"></p><p><input type="password" name="sifre" placeholder="Şifre"></p><button>Giriş Yap</button></form><p><a href="/odeme">Üye Olmadan Devam Et</a></p>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
