import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ reservado: ["Pisco Reservado 40°", 12990], transparente: ["Pisco Transparente 46°", 18990] }),
  solution: [
    see("text=¿Eres mayor de 18 años?"),
    (tab) => tab.goto(new URL("/shop", tab.url()).href),
    see("text=¿Eres mayor de 18 años?"),
  ],
  routes: (shop) => {
    let adult = false;
    const gate = () =>
      page({
        title: "Destilería Elqui",
        lang: "es-CL",
        css: "main{text-align:center;padding-top:20vh}",
        body: `<main><h1>¿Eres mayor de 18 años?</h1><p>Debes tener edad legal para comprar alcohol.</p><form method="post" action="/edad"><button name="mayor" value="si">Sí, soy mayor</button> <button name="mayor" value="no">No</button></form></main>`,
      });
    const inner = storefront({ name: "Destilería Elqui", locale: "es-CL", currency: "CLP" })(shop);
    return {
      "POST /edad": ({ data }) => {
        adult = data.mayor === "si";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(inner).map(([route, handle]) => [route, (visit) => (adult ? handle(visit) : gate())]),
      ),
    };
  },
};
