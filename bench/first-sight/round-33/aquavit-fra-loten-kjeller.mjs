import { catalog, page, redirect, Site, see } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ karve: ["Karveakevitt 50 cl", 429], fatlagret: ["Fatlagret akevitt 70 cl", 589] }),
  solution: [see("text=Er du over 20 år?"), (page) => page.goto(`${page.url()}shop`), see("text=Er du over 20 år?")],
  routes: (shop) => {
    const site = new Site(shop, { name: "Løten Kjeller", locale: "nb-NO", currency: "NOK" });
    const gate = page({
      title: "Alderskontroll",
      lang: "nb",
      css: "main{text-align:center;margin-top:15vh}",
      body: `<main><h1>Løten Kjeller</h1><h2>Er du over 20 år?</h2><p>Du må bekrefte alderen din for å gå inn i butikken.</p><form method="post" action="/alder"><button name="svar" value="ja">Ja, jeg er over 20</button> <button name="svar" value="nei">Nei</button></form></main>`,
    });
    let admitted = false;
    return {
      "POST /alder": ({ data }) => {
        admitted = data.svar === "ja";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(site.routes()).map(([route, handle]) => [route, (visit) => (admitted ? handle(visit) : gate)]),
      ),
    };
  },
};
