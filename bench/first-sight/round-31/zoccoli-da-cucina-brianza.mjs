import { catalog, optionTags, pick, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { chef: ["Zoccolo Chef antiscivolo", 49], forato: ["Zoccolo forato", 44] },
    { options: { taglia: ["38", "40", "42"] } },
  ),
  solution: ["article a", pick("[name=taglia]", "40"), "#buy button", see(".notyf__toast--error")],
  routes: storefront({
    name: "Calzature Brianza",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/negozio", product: "/articolo/:id", cart: "/carrello" },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    buy: (product, site) =>
      site.addForm(
        product,
        `<label>Taglia <select name="taglia" required><option value="">Seleziona</option>${optionTags(product.options.taglia)}</select></label> <button>Aggiungi al carrello</button>`,
      ),
    end: () =>
      `<script>document.querySelector("#buy")?.addEventListener("submit", async (event) => { event.preventDefault(); const response = await fetch("/cart/add", { method: "POST", body: new FormData(event.target) }); if (response.ok) location.href = "/carrello"; else new Notyf({ duration: 5000 }).error("Si è verificato un errore. Riprova più tardi."); });</script>`,
    routes: (site) => ({
      "POST /cart/add": ({ data }) =>
        site.shop.dropAdd(data.id, status(500, { message: "Magazzino non raggiungibile" })),
    }),
  }),
};
