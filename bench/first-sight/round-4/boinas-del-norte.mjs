// Dead control: the script binds a class that the redesign renamed.
import { catalog, script, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", ".product__add", ".product__add"],
  products: catalog({ txapela: ["Txapela clásica", 38], gorra: ["Gorra de lana", 29] }),
  routes: storefront({
    name: "Boinas del Norte",
    locale: "es-ES",
    currency: "EUR",
    head: script("jquery/dist/jquery.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, '<p>En stock</p><button type="button" class="product__add">Añadir al carrito</button>')}<script>jQuery(".btn-add").on("click",function(){this.form.submit()})</script>`,
  }),
};
