import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ abete: ["Pellet di abete 15 kg", 6.9], faggio: ["Pellet di faggio 15 kg", 6.4] }),
  solution: ["main article a", "#buy button", "main a.btn", see("text=Ordine registrato")],
  routes: storefront({
    name: "Pellet Valcamonica",
    locale: "it",
    currency: "EUR",
    cartLink: (s) => `<span>Ciao, Marta</span><a href="/cart">Carrello (${s.shop.count})</a>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Cassa",
              `<p>Un momento, usiamo i tuoi dati salvati…</p><form id="express" method="post" action="/checkout/express"><input type="hidden" name="cliente" value="881"></form><script>document.getElementById("express").submit()</script>`,
            )
          : redirect("/cart"),
      "POST /checkout/express": () => s.order("Ordine registrato"),
    }),
  }),
};
