// Challenge: the checkout is behind a Cloudflare page that never clears.
import { catalog, each, page, see, storefront, stylesheet } from "../kit/index.ts";

const options = { size: ["8", "9", "10"] };
const WALL = page({
  title: "Just a moment...",
  body: `<div class="main-wrapper" role="main"><h1>Checking your browser</h1><p>Verifying you are human. This may take a few seconds.</p><form id="challenge-form" method="post"></form></div><script>window._cf_chl_opt={cvId:'3',cType:'managed'}</script>`,
});
export default {
  expected: "checkout",
  solution: [
    "article a",
    "label:text-is('9')",
    "text=Add to cart",
    "text=Proceed to checkout",
    see("text=Verifying you are human"),
  ],
  products: catalog({ baseline: ["Baseline Low", 95], volley: ["Volley Mid", 120] }, { options }),
  routes: storefront({
    name: "Court Kicks",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Size</legend>${each(options.size, (v) => `<input class="btn-check" type="radio" id="us${v}" name="size" value="${v}" required><label class="btn btn-outline-dark m-1" for="us${v}">${v}</label>`)}</fieldset><button class="btn btn-dark mt-3">Add to cart</button>`,
      ),
    routes: () => ({
      "GET /checkout": () =>
        new Response(WALL, {
          status: 403,
          headers: { "content-type": "text/html", "cf-mitigated": "challenge", server: "cloudflare" },
        }),
    }),
  }),
};
