// The size is required, but an import left its list without values.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".ficha", "#buy button", see("text=Selecciona una opción")],
  products: catalog(
    { cuna: ["Alpargata de cuña", 42], cintas: ["Alpargata de cintas", 29] },
    { options: { talla: ["37", "38", "39"] } },
  ),
  routes: storefront({
    name: "Cáñamo de Cervera",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/calzado", product: "/calzado/:id", cart: "/cesta" },
    card: (p, s) =>
      `<a class="ficha" href="${s.link(p)}"><figure>${picture(p)}<figcaption>${p.name}, ${s.price(p.price)}</figcaption></figure></a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Talla * <select name="talla"><option value="">Elige tu talla</option></select></label> <button>Añadir a la cesta</button>`,
      ),
  }),
};
