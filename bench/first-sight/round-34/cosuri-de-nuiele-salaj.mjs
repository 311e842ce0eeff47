import { catalog, see, status, storefront } from "../kit/index.ts";

/** The cart's button calls a function that was renamed, and the old page is gone. */
export default {
  expected: "checkout",
  products: catalog({ "cos-piata": ["Coș de piață", 95], "cos-lemne": ["Coș pentru lemne", 180] }),
  scriptError: /startCheckout is not defined/,
  solution: ["article a", "#buy button", "text=Finalizează comanda", see("h1:has-text('Coșul meu')")],
  routes: storefront({
    name: "Nuiele de Sălaj",
    locale: "ro",
    currency: "RON",
    cart: (s) => `${s.lines()}<button onclick="startCheckout()">Finalizează comanda</button>`,
    routes: (s) => ({ "GET /checkout": () => status(404, s.view("404", "<h1>Pagina nu a fost găsită</h1>")) }),
  }),
};
