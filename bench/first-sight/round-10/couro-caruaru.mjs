// A Flowbite drawer; a postcode form for freight stands beside the add.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

const radios = (p, label) =>
  `<fieldset><legend>${label}</legend>${each(p.options.tamanho, (v, i) => `<input type="radio" class="sr-only" name="tamanho" id="v${i}" value="${v}" ${p.soldOut?.includes(v) ? "disabled" : ""}><label for="v${i}" style="display:inline-block;border:1px solid;padding:8px;margin:4px;cursor:pointer">${v}</label>`)}</fieldset><style>:checked+label{background:#ddd}:disabled+label{opacity:.4}</style>`;
const next = (s) => `<a class="next" href="${s.paths.checkout}">${s.words.checkout}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "label[for=v1]",
    "#buy button",
    "#drawer .next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "alpercata-de-couro": ["Alpercata de couro", 119], "chapeu-de-vaqueiro": ["Chapéu de vaqueiro", 159] },
    { options: { tamanho: ["36", "38", "40"] }, soldOut: ["36"] },
  ),
  routes: storefront({
    name: "Couro de Caruaru",
    locale: "pt-BR",
    currency: "BRL",
    css: "#drawer{position:fixed;inset:0 0 0 65%;background:#fff;padding:24px;z-index:40;box-shadow:0 0 9px}.translate-x-full{transform:translateX(110%)}",
    buy: (p, s) =>
      `${s.addForm(p, `${radios(p, "Tamanho")}<button>Comprar</button>`)}<form action="/info/delivery"><label>Calcule o frete <input name="cep" placeholder="00000-000"></label><button>OK</button></form>`,
    added: (s) => s.lines() + next(s),
    end: () => `<div id="drawer" class="translate-x-full" tabindex="-1"></div>`,
    head: APP,
  }),
};
