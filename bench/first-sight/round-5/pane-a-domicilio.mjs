// Choosing a delivery slot in the cart books the order through htmx.
import { catalog, optionTags, pick, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", pick("[name=fascia]", "Mattina"), see("text=Ordine confermato")],
  products: catalog({ filone: ["Filone toscano", 4], focaccia: ["Focaccia", 5] }),
  routes: storefront({
    name: "Pane a Domicilio",
    locale: "it-IT",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `${s.lines()}<label>Fascia di consegna <select name="fascia" required hx-post="/consegna" hx-target="main"><option value="">Scegli per proseguire</option>${optionTags(["Mattina", "Sera"])}</select></label>`,
    routes: (s) => ({ "POST /consegna": () => s.shop.order("<h1>Ordine confermato</h1>") }),
  }),
};
