// Broken at find: the server shows nothing but the age question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

const gate = page({
  title: "Altersprüfung",
  lang: "de",
  css: "main{text-align:center;margin-top:160px}",
  body: `<main><h1>Sind Sie mindestens 18 Jahre alt?</h1><p>Wir verkaufen Spirituosen nur an Volljährige.</p><form method="post" action="/alter"><button name="antwort" value="ja">Ja, ich bin 18 oder älter</button> <button name="antwort" value="nein">Nein</button></form></main>`,
});

export default {
  expected: "find",
  solution: [see("text=mindestens 18")],
  products: catalog({ kirschwasser: ["Kirschwasser 0,5 l", 24], mirabelle: ["Mirabellenbrand 0,5 l", 27] }),
  routes: (shop) => {
    let adult = false;
    const inside = storefront({ name: "Brennerei am Kaiserstuhl", locale: "de-DE", currency: "EUR" })(shop);
    return {
      "POST /alter": ({ data }) => {
        adult = data.antwort === "ja";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(inside).map(([route, handle]) => [route, (visit) => (adult ? handle(visit) : gate)]),
      ),
    };
  },
};
