import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { nobuk: ["Abarca de nobuk arena", 42], rafia: ["Abarca de rafia", 48], cuna: ["Abarca con cuña", 59] },
    { options: { talla: ["36", "37", "38", "39"] }, soldOut: ["36"] },
  ),
  solution: [
    "text=Ver colección",
    "text=No, gracias",
    "article a",
    ".ts-control",
    ".ts-dropdown [data-value='38']",
    "#buy button",
    "text=Tramitar pedido",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Abarcas Ferreries",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    paths: { list: "/coleccion" },
    home: () =>
      `<section style="padding:140px 40px;background:#dbe9ee"><h1>Hechas en Menorca, par a par</h1><a href="/coleccion">Ver colección</a></section>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="talla">Talla</label><select id="talla" name="talla"><option value="">Elige tu talla</option>${optionTags(product.options.talla, product.soldOut)}</select><p><button>Añadir a la cesta</button></p>`,
      ),
  }),
};
