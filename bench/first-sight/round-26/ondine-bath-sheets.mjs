import { page, redirect, see, stylesheet } from "../kit/index.ts";

const locked = (error = "") =>
  page({
    title: "Ondine",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    body: `<main class="container"><h1>Opening soon</h1><p>Be the first to hear when we launch.</p><form method="post" action="/contact"><input type="email" name="email" placeholder="Email" required><button>Notify me</button></form><details ${error && "open"}><summary>Enter using password</summary><form method="post" action="/password"><input type="password" name="password" aria-label="Store password">${error}<button>Enter</button></form></details></main>`,
  });

export default {
  expected: "find",
  products: [],
  solution: [see("text=Opening soon"), "summary", see("[type=password]")],
  routes: (shop) => ({
    "GET /password": () => locked(),
    "POST /password": () => shop.sent("sign-in", locked("<p>Password incorrect.</p>")),
    "POST /contact": () => shop.sent("newsletter", redirect("/password")),
    "GET /*": () => redirect("/password"),
  }),
};
