// Age gate: in Mexican Spanish, each address leads to a date of birth until one is given.
import { catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Eres mayor de edad")],
  products: catalog({ espadin: ["Mezcal espadín joven", 690] }),
  routes: (shop) => ({
    "GET /verificar-edad": () =>
      page({
        title: "Destilería del Agave",
        lang: "es-MX",
        css: "",
        body: `<main><h1>¿Eres mayor de edad?</h1><p>Debes tener 18 años o más para entrar a este sitio.</p><form method="post">${inputs("wrapped", { dia: "Día", mes: "Mes", anio: "Año de nacimiento" })}<button>Entrar</button></form></main>`,
      }),
    "POST /verificar-edad": () => shop.answered("age", redirect("/verificar-edad")),
    "GET /*": () => redirect("/verificar-edad"),
  }),
};
