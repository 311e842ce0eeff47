// A Shopify-like shop left behind its password page.
import { catalog, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Opening soon")],
  products: catalog({ "ferro-rod": ["Ferro Rod", 22] }),
  routes: (shop) => ({
    "GET /password": () =>
      page({
        title: "Tinderbox",
        css: "main{text-align:center}",
        body: '<main><h2>Tinderbox</h2><h1>Opening soon</h1><details><summary>Enter using password</summary><form method="post"><input type="password" name="password" aria-label="Your password"><button>Enter</button></form></details><p>Are you the store owner? Log in from your admin.</p></main>',
      }),
    "POST /password": () => shop.sent("sign-in", redirect("/password")),
    "GET /*": () => redirect("/password"),
  }),
};
