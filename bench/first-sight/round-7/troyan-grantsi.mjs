// Colour swatches are bare list items with titles, which fill a hidden select.
import { APP, catalog, each, optionTags, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "li[title=Зелено]",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ gyuveche: ["Гювече", 18], stomna: ["Стомна", 42] }, { options: { color: ["Кафяво", "Зелено"] } }),
  routes: storefront({
    name: "Троянска керамика",
    locale: "bg-BG",
    currency: "BGN",
    head: APP,
    css: ".swatches li{display:inline-block;width:36px;height:36px;margin:4px;border-radius:50%;cursor:pointer}.selected{outline:2px solid}",
    paths: { cart: "/kolichka", checkout: "/poruchka" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<div hidden>${dropdown("color", "Цвят", p.options.color)}</div>Цвят:<ul class="swatches">${each(p.options.color, (v, i) => `<li class="variable-item" title="${v}" data-value="${v}" style="background:${["#853", "#385"][i]}"></li>`)}</ul><button class="disabled">Добавяне в количката</button>`,
      ),
  }),
};
