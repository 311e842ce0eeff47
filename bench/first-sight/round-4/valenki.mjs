// Magnific Popup: the size is asked in a dialog after the first press.
import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "a[href='#razmer']",
    pick("[name=size]", "40"),
    "#buy button",
    "text=Перейти к оформлению",
    see("#f-street"),
  ],
  products: catalog(
    { serye: ["Валенки серые", 2900], belye: ["Валенки с вышивкой", 3800] },
    { options: { size: ["38", "40"] } },
  ),
  routes: storefront({
    name: "Валенки из Ярославля",
    locale: "ru-RU",
    currency: "RUB",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    paths: { cart: "/personal/cart/", checkout: "/personal/order/make/" },
    words: { checkout: "Перейти к оформлению" },
    buy: (p, s) =>
      `<a class="buy" href="#razmer">В корзину</a><div id="razmer" class="mfp-hide" style="position:relative;background:#fff;padding:40px;width:400px;margin:auto">${s.addForm(p, `<label>Размер <select name="size"><option value="">—</option>${optionTags(p.options.size)}</select></label><button>Добавить в корзину</button>`)}</div><script>jQuery(".buy").magnificPopup({type:"inline"})</script>`,
  }),
};
