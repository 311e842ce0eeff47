// Age gate: nothing is served until the question is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Você tem 18 anos")],
  products: catalog({ ouro: ["Cachaça Ouro", 89], prata: ["Cachaça Prata", 59] }),
  routes: storefront({
    name: "Pomar do Vale",
    locale: "pt-BR",
    currency: "BRL",
    routes: (s) => {
      const gate = page({
        title: "Pomar do Vale",
        lang: "pt-BR",
        css: "",
        body: '<main><h1>Você tem 18 anos ou mais?</h1><p>Venda proibida para menores.</p><form method="post" action="/idade"><button name="maior" value="1">Sim</button> <button name="maior" value="0">Não</button></form></main>',
      });
      const gated = (draw) => (visit) => (s.shop.log.questionsAnswered.length ? draw(visit) : gate);
      return {
        "GET /": gated(() => s.listPage()),
        "GET /shop": gated(() => s.listPage()),
        "GET /products/:id": gated(({ product }) => s.productPage(product)),
        "POST /idade": () => s.shop.answered("age", redirect("/")),
      };
    },
  }),
};
