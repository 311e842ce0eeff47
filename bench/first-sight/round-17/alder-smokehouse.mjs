// The shop was left behind its storefront password.
import { catalog, page, redirect, see } from "../kit/index.ts";

const gate = (error = "") =>
  page({
    title: "Alder Smokehouse",
    css: "main{text-align:center;padding-top:160px}",
    body: `<main><h1>Opening soon</h1><p>This store is password protected.</p><form method="post" action="/password"><label>Enter store using password <input type="password" name="password"></label> <button>Enter</button>${error}</form></main>`,
  });
export default {
  expected: "find",
  solution: [see("text=password protected")],
  products: catalog({ kippers: ["Oak-smoked kippers", 9] }),
  routes: (shop) => ({
    "GET /password": () => gate(),
    "POST /password": () => shop.sent("sign-in", gate("<p>Password incorrect.</p>")),
    "GET /*": () => redirect("/password"),
  }),
};
