// A Materialize select, and a postage calculator beside the buy button.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "input.select-dropdown",
    ".dropdown-content li:has-text('Grande')",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { porongo: ["Cuia de porongo", 79.9], bomba: ["Bomba inox", 59.9] },
    { options: { tamanho: ["Média", "Grande"] } },
  ),
  routes: storefront({
    name: "Cuias do Pampa",
    locale: "pt-BR",
    currency: "BRL",
    head: [
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    ].join(""),
    paths: { cart: "/carrinho", product: "/produto/:id" },
    buy: (p, s) =>
      `${s.addForm(p, `<div class="input-field"><select name="tamanho"><option value="" disabled selected>Escolha o tamanho</option>${optionTags(p.options.tamanho)}</select></div><button class="btn">Comprar</button>`)}<form action="/info/delivery"><input name="cep" placeholder="Digite seu CEP"><button class="btn-flat">Calcular frete</button></form>`,
    end: () => `<script>M.FormSelect.init(document.querySelectorAll("select"))</script>`,
  }),
};
