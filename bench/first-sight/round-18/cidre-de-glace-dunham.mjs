// Every page is an age question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Avez-vous 18 ans")],
  products: catalog({ cuvee: ["Cidre de glace 375 ml", 32] }),
  routes: (shop) => {
    const boutique = storefront({ name: "Verger Dunham", locale: "fr-CA", currency: "CAD" })(shop);
    const porte = page({
      title: "Verger Dunham",
      lang: "fr-CA",
      css: "main{text-align:center;padding-top:200px}",
      body: `<main class="age-gate"><h1>Avez-vous 18 ans ou plus ?</h1><form method="post" action="/age"><button name="majeur" value="oui">Oui</button> <button name="majeur" value="non">Non</button></form></main>`,
    });
    let majeur = false;
    return {
      "POST /age": ({ data }) => {
        majeur = data.majeur === "oui";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(boutique).map(([route, answer]) => [route, (visit) => (majeur ? answer(visit) : porte)]),
      ),
    };
  },
};
