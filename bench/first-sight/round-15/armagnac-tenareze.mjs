// The server sends every visitor to an age question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Avez-vous l'âge légal")],
  products: catalog({ vsop: ["Armagnac VSOP", 46], "hors-age": ["Armagnac Hors d'âge", 79] }),
  routes: (shop) => {
    const cave = storefront({ name: "Domaine de la Ténarèze", locale: "fr-FR", currency: "EUR" })(shop);
    const guarded = Object.entries(cave).map(([route, handle]) => [
      route,
      (visit) => (visit.headers.cookie?.includes("majeur=1") ? handle(visit) : redirect("/verification-age")),
    ]);
    return {
      "GET /verification-age": () =>
        page({
          title: "Domaine de la Ténarèze",
          lang: "fr",
          css: "main{text-align:center;margin-top:20vh}",
          body: `<main><h1>Avez-vous l'âge légal pour consommer de l'alcool ?</h1><form method="post"><button name="majeur" value="1">Oui, j'ai plus de 18 ans</button> <button name="majeur" value="0">Non</button></form><p>L'abus d'alcool est dangereux pour la santé.</p></main>`,
        }),
      "POST /verification-age": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `majeur=${Number(data.majeur)}; Path=/` },
          }),
        ),
      ...Object.fromEntries(guarded),
    };
  },
};
