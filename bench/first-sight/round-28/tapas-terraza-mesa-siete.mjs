import { catalog, redirect, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ bravas: ["Patatas bravas", 6.5], croquetas: ["Croquetas de jamón", 8] }),
  routes: storefront({
    name: "Terraza La Parra",
    locale: "es-ES",
    currency: "EUR",
    words: { shop: "Carta", add: "Añadir" },
    cart: (s) =>
      `<p>Mesa 7</p>${s.lines()}<a href="#" id="seguir" onclick="fetch('/mesa/7/comanda',{method:'POST'}).then((r)=>r.json()).then((r)=>{this.parentNode.textContent=r.mensaje});return false">Continuar →</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /mesa/7/comanda": () => s.shop.order({ mensaje: "¡Marchando! Tu comanda está en cocina." }),
    }),
  }),
  solution: ["text=Patatas bravas", "#buy button", "#seguir", see("text=Marchando")],
};
