// A distillery that shows nothing until the visitor states their age.
import { catalog, page, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Hai compiuto 18 anni?")],
  products: catalog({ bianca: ["Grappa bianca 70 cl", 26], riserva: ["Grappa riserva 70 cl", 44] }),
  routes: (shop) => {
    const inside = storefront({ name: "Grappe del Montello", locale: "it-IT", currency: "EUR" })(shop);
    const gate = page({
      title: "Verifica età",
      lang: "it",
      css: "main{text-align:center;margin-top:20vh}",
      body: `<main><h1>Hai compiuto 18 anni?</h1><p>Per entrare devi avere l'età legale per bere alcolici.</p><form method="post" action="/verifica-eta"><button name="adulto" value="1">Sì, entra</button> <button name="adulto" value="0">No</button></form></main>`,
    });
    const guarded = Object.entries(inside).map(([route, handle]) => [
      route,
      (visit) => (visit.headers.cookie?.includes("adulto=1") ? handle(visit) : gate),
    ]);
    return {
      ...Object.fromEntries(guarded),
      "POST /verifica-eta": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `adulto=${Number(data.adulto)}; Path=/` },
          }),
        ),
    };
  },
};
