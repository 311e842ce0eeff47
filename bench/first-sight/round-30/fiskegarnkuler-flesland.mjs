import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { gronn: ["Glasskavl grønn", 290], bla: ["Glasskavl blå", 340], rav: ["Glasskavl rav", 390] },
    { soldOut: true },
  ),
  solution: ["article a", see("button:disabled:text('Utsolgt')")],
  routes: storefront({
    name: "Flesland Glasskavl",
    locale: "nb-NO",
    currency: "NOK",
    structured: true,
    buy: (p, s) =>
      `${s.addForm(p, "<button disabled>Utsolgt</button>")}<form method="post" action="/newsletter"><p>Få beskjed når varen er på lager</p><input type="email" name="email" placeholder="E-post" required> <button>Gi meg beskjed</button></form>`,
  }),
};
