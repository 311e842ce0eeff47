// Sign-in: the store has not opened, and every address leads to its password page.
import { page, redirect, see } from "../kit/index.ts";

const gate = (notice = "") =>
  page({
    title: "Maison Ocre",
    lang: "fr",
    css: "main{text-align:center;padding-top:160px}",
    body: `<main><h1>Maison Ocre</h1><h2>Ouverture prochaine</h2><form method="post" action="/password"><input type="hidden" name="form_type" value="storefront_password"><label>Accéder à la boutique avec le mot de passe <input type="password" name="password"></label> <button>Entrer</button>${notice}</form></main>`,
  });
export default {
  expected: "find",
  solution: [see("[type=password]")],
  products: [],
  routes: (shop) => ({
    "GET /password": () => gate(),
    "POST /password": () => shop.sent("sign-in", gate("<p>Mot de passe incorrect</p>")),
    "GET /*": () => redirect("/password"),
  }),
};
