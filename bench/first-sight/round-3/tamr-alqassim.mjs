// Arabic, with Bulma and Micromodal: weights are buttons, and the cart is a dialog.
import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "button:text-is('٣ كجم')",
    "text=إضافة إلى السلة",
    "text=متابعة الشراء والدفع",
    see("[name=street]"),
  ],
  products: catalog(
    { sukkari: ["تمر سكري فاخر", 65], ajwa: ["عجوة المدينة", 110] },
    { options: { weight: ["١ كجم", "٣ كجم"] } },
  ),
  routes: storefront({
    name: "تمور القصيم",
    locale: "ar-SA",
    currency: "SAR",
    head: stylesheet("bulma/css/bulma.min.css") + script("micromodal/dist/micromodal.min.js"),
    css: ".modal.is-open{display:flex}",
    paths: {
      list: "/ar/التمور",
      product: "/ar/p/:id",
      add: "/api/v1/cart/items",
      cart: "/ar/cart",
      checkout: "/ar/checkout",
    },
    buy: (p, s) =>
      `${s.addForm(p, `<p>الوزن</p><input type="hidden" id="w" name="weight"><div class="buttons">${each(p.options.weight, (v) => `<button type="button" class="button" onclick="w.value='${v}';for(const b of this.parentNode.children)b.classList.toggle('is-dark',b==this)">${v}</button>`)}</div><p id="err" class="has-text-danger"></p><button class="button is-primary">إضافة إلى السلة</button>`)}<script>buy.onsubmit=async e=>{e.preventDefault();if(!w.value)return err.textContent="الرجاء اختيار الوزن";box.innerHTML=await(await fetch(buy.action,{method:"POST",body:new FormData(buy)})).text();MicroModal.show("m")}</script>`,
    end: () =>
      `<div id="m" class="modal" aria-hidden="true"><div class="modal-background" data-micromodal-close></div><div id="box" role="dialog" aria-modal="true" class="modal-content box"></div></div>`,
    added: (s) =>
      `<h2>سلة التسوق</h2>${s.lines()}<a class="button is-primary" href="/ar/checkout">متابعة الشراء والدفع</a> <button class="button" data-micromodal-close>متابعة التسوق</button>`,
  }),
};
