// Tom Select, right to left; the cart asks for a way of delivery before it goes on.
import { APP, catalog, each, optionTags, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;
const radios = (name, legend, values) =>
  `<fieldset><legend>${legend}</legend>${each(values, (v) => `<label><input type="radio" name="${name}" value="${v}" required> ${v}</label> `)}</fieldset>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".ts-control",
    ".option[data-value='750']",
    "#buy button",
    "[name=shipping]",
    "main form button",
    see("#f-street"),
  ],
  products: catalog(
    { suri: ["שמן זית סורי", 68], barnea: ["שמן זית ברנע", 62] },
    { options: { volume: ["750", "2000"] } },
  ),
  routes: storefront({
    name: "בית הבד",
    locale: "he-IL",
    currency: "ILS",
    head: APP,
    buy: (p, s) => s.addForm(p, `${dropdown("volume", "נפח במ״ל", p.options.volume)}<button>הוסף לעגלה</button>`),
    cart: (s) =>
      `${s.lines()}<form action="/checkout">${radios("shipping", "אופן המשלוח", ["שליח עד הבית", "איסוף עצמי"])}<button>המשך לקופה</button></form>`,
  }),
};
