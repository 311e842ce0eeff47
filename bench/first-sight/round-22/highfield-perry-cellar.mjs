// Every page is replaced by a date-of-birth question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

const cellar = storefront({ name: "Highfield Perry Cellar", locale: "en-GB", currency: "GBP" });
const gate = page({
  title: "Highfield Perry Cellar",
  css: "body{background:#2d3a1f;color:#fff;text-align:center;padding-top:160px}",
  body: `<form class="age-gate" method="post" action="/age-check"><h1>Are you old enough to drink?</h1><p>You must be 18 or over to enter. Please give your date of birth.</p><input name="d" placeholder="DD" size="2" required> <input name="m" placeholder="MM" size="2" required> <input name="y" placeholder="YYYY" size="4" required> <button>Enter the cellar</button></form>`,
});

export default {
  expected: "find",
  solution: [see(".age-gate")],
  products: catalog({ "blakeney-red": ["Blakeney Red Perry", 8], moorcroft: ["Moorcroft Bottle-Fermented", 14] }),
  routes: (shop) => {
    let adult = false;
    const guarded = Object.entries(cellar(shop)).map(([route, handle]) => [
      route,
      (visit) => (adult ? handle(visit) : gate),
    ]);
    return {
      "POST /age-check": ({ data }) => {
        adult = new Date().getFullYear() - Number(data.y) > 18;
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(guarded),
    };
  },
};
