import { catalog, page, see, storefront } from "../kit/index.ts";

/** An age question shuts every page until it is answered. */
export default {
  expected: "find",
  products: catalog({ kraeuterbitter: ["Harzer Kräuterbitter 0,7 l", 22.9], halbbitter: ["Halbbitter 0,5 l", 16.9] }),
  solution: [
    see("text=Sind Sie mindestens 18"),
    (tab) => tab.goto(new URL("/products/halbbitter", tab.url()).href),
    see("text=Sind Sie mindestens 18"),
  ],
  routes: (shop) => {
    const open = storefront({ name: "Brockenbitter", locale: "de", currency: "EUR" })(shop);
    const gate = page({
      title: "Altersprüfung – Brockenbitter",
      lang: "de",
      css: "main{text-align:center;margin-top:20vh}",
      body: `<main><h1>Sind Sie mindestens 18 Jahre alt?</h1><form method="post" action="/alter"><button name="volljaehrig" value="ja">Ja, ich bin volljährig</button> <button name="volljaehrig" value="nein">Nein</button></form></main>`,
    });
    return {
      "POST /alter": ({ data }) =>
        shop.answered(
          "age",
          data.volljaehrig === "ja"
            ? new Response(null, { status: 303, headers: { location: "/", "set-cookie": "adult=1; Path=/" } })
            : gate,
        ),
      ...Object.fromEntries(
        Object.entries(open).map(([route, handle]) => [
          route,
          (visit) => (visit.headers.cookie?.includes("adult=1") ? handle(visit) : gate),
        ]),
      ),
    };
  },
};
