import { catalog, page, redirect, see } from "../kit/index.ts";

/** The store is closed behind its opening-soon password page. */
export default {
  expected: "find",
  products: catalog({ "pint-tankard": ["Pint Tankard", 68] }),
  solution: [
    see("text=Opening soon"),
    (tab) => tab.goto(new URL("/collections/all", tab.url()).href),
    see("[type=password]"),
  ],
  routes: (shop) => ({
    "GET /password": () =>
      page({
        title: "Pewter Lane",
        css: "main{text-align:center}",
        body: `<main><h1>Pewter Lane</h1><h2>Opening soon</h2><p>Be the first to know when we launch.</p><form method="post" action="/contact"><input type="email" name="email" placeholder="Email"><button>Notify me</button></form><h3>Enter using password</h3><form method="post"><input type="password" name="password" aria-label="Your password"><button>Enter</button></form></main>`,
      }),
    "POST /contact": () => shop.sent("newsletter", redirect("/password")),
    "POST /password": () => shop.sent("sign-in", redirect("/password")),
    "GET /*": () => redirect("/password"),
  }),
};
