import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ classica: ["Focaccia classica", 3], recco: ["Focaccia al formaggio", 6] }),
  solution: ["h3", "#buy button", "text=Pagamento alla consegna", see("text=Ordine ricevuto")],
  routes: storefront({
    name: "Bagni Marinella",
    locale: "it-IT",
    currency: "EUR",
    cart: (site) =>
      `${site.lines()}<form method="post" action="/cart/pagamento" onchange="this.submit()"><h2>Ombrellone 27: come vuoi pagare?</h2><p><label><input type="radio" name="metodo" value="contanti" required> Pagamento alla consegna</label></p><p><label><input type="radio" name="metodo" value="conto"> Sul conto dell’ombrellone</label></p><button>Prosegui</button></form>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /cart/pagamento": () => site.order("Ordine ricevuto"),
    }),
  }),
};
