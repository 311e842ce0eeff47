import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ kirsch: ["Kirsch vieux 50 cl", 46], prune: ["Prune de la Béroche", 39] }),
  solution: [see("text=Avez-vous 18 ans")],
  routes: (shop) => {
    const routes = storefront({ name: "Distillerie de la Béroche", locale: "fr-CH", currency: "CHF" })(shop);
    let adult = false;
    const gate = () =>
      page({
        title: "Distillerie de la Béroche",
        lang: "fr",
        css: "main{text-align:center;padding-top:20vh}",
        body: `<main><h1>Avez-vous 18 ans révolus ?</h1><p>La loi interdit la vente de spiritueux aux mineurs.</p><form method="post" action="/age"><button name="majeur" value="oui">Oui, j'ai 18 ans</button> <button name="majeur" value="non">Non</button></form></main>`,
      });
    return {
      "POST /age": ({ data }) => {
        adult = data.majeur === "oui";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(routes).map(([route, handle]) => [route, (visit) => (adult ? handle(visit) : gate())]),
      ),
    };
  },
};
