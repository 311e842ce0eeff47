// Turkish, with Slim Select and Toastify: a campaign dialog comes late, and the way on is "Alışverişi Tamamla".
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swal2-close",
    "article a",
    ".ss-main",
    ".ss-option:has-text('500 g')",
    "#buy button",
    see(".toastify"),
    "header a[href='/sepet']",
    "text=Alışverişi Tamamla",
    see("[name=street]"),
  ],
  products: catalog(
    { "cifte-kavrulmus": ["Çifte Kavrulmuş Fıstıklı Lokum", 420], gullu: ["Güllü Lokum", 260] },
    { options: { gramaj: ["250 g", "500 g"] } },
  ),
  routes: storefront({
    name: "Safranbolu Lokumcusu",
    locale: "tr-TR",
    currency: "TRY",
    head:
      script("sweetalert2/dist/sweetalert2.all.min.js") +
      script("slim-select/dist/slimselect.min.js") +
      stylesheet("slim-select/dist/slimselect.css") +
      script("toastify-js/src/toastify.js") +
      stylesheet("toastify-js/src/toastify.css"),
    paths: {
      list: "/kategori/lokum",
      product: "/urun/:id",
      add: "/srv/service/basket",
      cart: "/sepet",
      checkout: "/order/step2",
    },
    end: () =>
      `<script>if(!sessionStorage.seen)setTimeout(()=>{sessionStorage.seen=1;Swal.fire({title:"İlk siparişe %10 indirim",input:"email",confirmButtonText:"Kuponu gönder",showCloseButton:true,preConfirm:()=>fetch("/newsletter",{method:"POST"})})},1200)</script>`,
    buy: (p, s) =>
      `${s.addForm(p, `Gramaj<select id="g" name="gramaj"><option data-placeholder="true" value=""></option>${optionTags(p.options.gramaj)}</select><p><button>SEPETE EKLE</button></p>`)}<button>Fiyatı Düşünce Haber Ver</button><script>new SlimSelect({select:"#g",settings:{showSearch:false,placeholderText:"Seçiniz"}});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:"POST",body:new FormData(buy)});if(r.ok)count.textContent=(await r.json()).count;Toastify({text:r.ok?"Ürün sepetinize eklendi":"Lütfen gramaj seçiniz",gravity:"bottom"}).showToast()}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a href="/">Alışverişe Devam Et</a> <a href="${s.paths.checkout}">Alışverişi Tamamla</a>`,
  }),
};
