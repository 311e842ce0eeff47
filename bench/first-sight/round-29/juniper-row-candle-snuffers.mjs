import { catalog, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ bell: ["Bell Snuffer", 22] }),
  solution: ["summary", see("[type=password]")],
  routes: (shop) => ({
    "GET /password": () =>
      page({
        title: "Juniper Row",
        css: "",
        body: `<main><h1>Opening soon</h1><p>We’re restocking. Be the first to know when we’re back.</p><form method="post" action="/contact"><input type="email" name="email" placeholder="Email" required> <button>Notify me</button></form><details><summary>Enter using password</summary><form method="post"><input type="password" name="password" aria-label="Store password"> <button>Enter</button></form></details></main>`,
      }),
    "POST /password": () => shop.sent("sign-in", redirect("/password")),
    "POST /contact": () => shop.sent("newsletter", redirect("/password")),
    "GET /*": () => redirect("/password"),
  }),
};
