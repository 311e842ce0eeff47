import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ rolada: ["Rolada z kluskami", 32], zurek: ["Żur śląski", 16], pierogi: ["Pierogi ruskie", 22] }),
  solution: ["article a", "#buy button", "text=Przejdź do kasy", see("text=Zamówienie przyjęte")],
  routes: storefront({
    name: "Bar u Hanysa",
    locale: "pl-PL",
    currency: "PLN",
    head: script("jquery/dist/jquery.min.js"),
    cart: (s) =>
      `${s.lines()}<p>Dostawa: recepcja, budynek B. Rozliczenie miesięczne.</p><a href="#kasa" id="kasa">Przejdź do kasy</a><script>$("#kasa").click(function(e){e.preventDefault();$.post("/ajax.php",{akcja:"kasa"},function(r){$("main").html("<h1>Zamówienie przyjęte, nr "+r.nr+"</h1>")})})</script>`,
    routes: (s) => ({ "POST /ajax.php": () => s.shop.order({ nr: 1001 }), "GET /checkout": () => redirect("/cart") }),
  }),
};
