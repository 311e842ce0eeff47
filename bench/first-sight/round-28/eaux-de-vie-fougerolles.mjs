import { catalog, page, see, storefront } from "../kit";

export default {
  expected: "find",
  products: catalog({ kirsch: ["Kirsch de Fougerolles 70 cl", 46], framboise: ["Framboise sauvage 50 cl", 39] }),
  routes: (shop) => {
    const routes = storefront({ name: "Distillerie du Val", locale: "fr-FR", currency: "EUR" })(shop);
    const gate = page({
      title: "Distillerie du Val",
      lang: "fr",
      css: "main{text-align:center;margin-top:20vh}",
      body: `<main><h1>Avez-vous plus de 18 ans ?</h1><form method="post" action="/majorite"><button name="majeur" value="1">Oui, j’ai l’âge légal</button> <button name="majeur" value="0">Non</button></form><p>L’abus d’alcool est dangereux pour la santé.</p></main>`,
    });
    const guarded = Object.entries(routes).map(([route, handle]) => [
      route,
      (visit) => (visit.headers.cookie?.includes("majeur=1") ? handle(visit) : gate),
    ]);
    return {
      ...Object.fromEntries(guarded),
      "POST /majorite": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `majeur=${Number(data.majeur)}; Path=/` },
          }),
        ),
    };
  },
  solution: [see("text=Avez-vous plus de 18 ans")],
};
