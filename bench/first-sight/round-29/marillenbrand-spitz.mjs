import { catalog, page, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ marille: ["Marillenbrand 0,35 l", 32], likoer: ["Marillenlikör 0,5 l", 21] }),
  solution: [see("text=Sind Sie mindestens 18 Jahre alt?")],
  routes: (shop) => {
    const routes = storefront({ name: "Brennerei Spitz", locale: "de-AT", currency: "EUR" })(shop);
    const gate = page({
      title: "Altersprüfung",
      lang: "de",
      css: "",
      body: `<main><h1>Brennerei Spitz</h1><h2>Sind Sie mindestens 18 Jahre alt?</h2><form method="post" action="/alter"><button name="adult" value="1">Ja, ich bin volljährig</button> <button name="adult" value="0">Nein</button></form></main>`,
    });
    return {
      "POST /alter": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `adult=${data.adult === "1" ? 1 : 0}` },
          }),
        ),
      ...Object.fromEntries(
        Object.entries(routes).map(([route, handle]) => [
          route,
          (visit) => (visit.headers.cookie?.includes("adult=1") ? handle(visit) : gate),
        ]),
      ),
    };
  },
};
