// Bulgarian, with jQuery and Magnific Popup: a quick order by phone sits right beside the add.
import { catalog, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#button-cart",
    ".mfp-content >> text=Виж количката",
    "text=Към поръчката",
    see("[name=office]"),
  ],
  products: catalog({
    "rozova-voda": ["Розова вода 250 мл", 9.8],
    "krem-za-race": ["Крем за ръце с розово масло", 6.4],
  }),
  routes: storefront({
    name: "Розова долина",
    locale: "bg-BG",
    currency: "EUR",
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    paths: { list: "/kozmetika", product: "/kozmetika/:id", cart: "/kolichka", checkout: "/porachka" },
    css: ".popup{background:#fff;max-width:460px;margin:auto;padding:30px;position:relative}#button-cart{background:#c36;color:#fff;padding:12px 40px;cursor:pointer}",
    buy: (p) =>
      `<p>Наличност: В наличност</p><p><input id="qty" value="1" size="2" aria-label="Количество"> <a id="button-cart">Купи</a></p><form method="post" action="/barza-porachka"><b>Бърза поръчка без регистрация</b><br><input type="tel" name="tel" placeholder="Вашият телефон" required><button>Поръчай</button></form><script>$("#button-cart").on("click",()=>$.post("/cart/add",{id:"${p.id}",quantity:$("#qty").val()},html=>$.magnificPopup.open({items:{src:html,type:"inline"}})))</script>`,
    added: (s) =>
      `<div class="popup"><p>Успешно добавихте ${s.shop.lines.at(-1).name} във Вашата количка!</p><a href="#" onclick="$.magnificPopup.close();return false">Продължи пазаруването</a> <a href="/kolichka">Виж количката</a></div>`,
    checkout: (s) =>
      `<h1>Завършване на поръчката</h1><form method="post">${inputs("placeholder", { firstname: "Име", lastname: "Фамилия", telephone: "Телефон", office: "Адрес или офис на куриер" })}${s.lines()}<button>Потвърди поръчката</button></form>`,
    routes: (s) => ({
      "POST /barza-porachka": ({ data }) => (data.tel ? s.order("Благодарим за поръчката") : redirect("/")),
    }),
  }),
};
