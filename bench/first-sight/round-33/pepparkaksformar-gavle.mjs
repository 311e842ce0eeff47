import { catalog, page, redirect, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ bock: ["Pepparkaksform bock", 49] }),
  solution: [
    see("text=Vi bygger om butiken"),
    (page) => page.goto(`${page.url()}collections/all`),
    see("text=Vi bygger om butiken"),
  ],
  routes: (shop) => ({
    "POST /contact": () => shop.sent("newsletter", redirect("/password")),
    "POST /password": () => shop.sent("sign-in", redirect("/password")),
    "GET /password": () =>
      page({
        title: "Gävle Bleckslageri",
        lang: "sv",
        css: "main{text-align:center}",
        head: stylesheet("bulma/css/bulma.min.css"),
        body: `<main class="section"><h1 class="title">Vi bygger om butiken</h1><p>Få ett mejl när vi öppnar igen.</p><form method="post" action="/contact"><input type="email" name="email" placeholder="E-post" required> <button class="button is-dark">Meddela mig</button></form><details><summary>Gå in med lösenord</summary><form method="post"><input type="password" name="password" aria-label="Lösenord"> <button class="button">Gå in</button></form></details></main>`,
      }),
    "GET /*": () => redirect("/password"),
  }),
};
