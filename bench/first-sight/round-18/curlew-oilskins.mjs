// The shop was left behind its opening-soon password.
import { catalog, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Opening soon")],
  products: catalog({ smock: ["Oilskin Smock", 180] }),
  routes: (shop) => ({
    "GET /password": () =>
      page({
        title: "Curlew Oilskins",
        css: "main{text-align:center}",
        body: `<main class="password-main"><h1>Curlew Oilskins</h1><h2>Opening soon</h2><form method="post" action="/password"><label>Enter store using password <input type="password" name="password"></label><button>Enter</button></form></main>`,
      }),
    "POST /password": () => shop.sent("sign-in", redirect("/password")),
    "GET /*": () => redirect("/password"),
  }),
};
