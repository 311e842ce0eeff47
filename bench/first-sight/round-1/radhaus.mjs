// Error: the add's own handler calls a tracker that is no longer installed, and throws before it sends anything.
import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

const options = { groesse: ["M", "L"] };
export default {
  expected: "add",
  scriptError: /_gaq/,
  solution: [
    "article a",
    pick("select", "M"),
    "text=In den Warenkorb",
    "text=In den Warenkorb",
    "header >> text=Warenkorb",
    see("text=ist leer"),
  ],
  products: catalog({ helm: ["Fahrradhelm Pendler", 69.9], weste: ["Warnweste Reflex", 19.9] }, { options }),
  routes: storefront({
    name: "Radhaus Nord",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    paths: {
      list: "/zubehoer",
      product: "/artikel/:id",
      add: "/warenkorb/neu",
      cart: "/warenkorb",
      checkout: "/kasse",
    },
    buy: (p, s) =>
      `<p>Auf Lager</p>${s.addForm(p, `<label>Größe <select class="form-select" name="groesse">${optionTags(options.groesse)}</select></label><p><button type="button" class="btn btn-warning mt-3 js-add">In den Warenkorb</button></p>`)}<script>$('.js-add').on('click',function(){_gaq.push(['_trackEvent','Warenkorb','${p.id}']);$('#buy').trigger('submit')})</script>`,
  }),
};
