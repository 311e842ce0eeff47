// Challenge: the home page is cached, and every other page is behind a Cloudflare check that never clears.
import { catalog, page, see, status, storefront } from "../kit/index.ts";

const challenge = () =>
  new Response(
    page({
      title: "Just a moment...",
      css: "",
      body: `<main><h1>Sneaker Lager</h1><p id="challenge-running">Verifying you are human. This may take a few seconds.</p><div id="challenge-stage"></div></main><script>window._cf_chl_opt={cvId:"3",cType:"managed",cRay:"91ab22c0de11"}</script><script src="/cdn-cgi/challenge-platform/h/g/orchestrate/chl_page/v1"></script>`,
    }),
    { status: 403, headers: { "content-type": "text/html", server: "cloudflare", "cf-mitigated": "challenge" } },
  );
const theme = storefront({
  name: "Sneaker Lager",
  locale: "de-DE",
  currency: "EUR",
  paths: { list: "/sneaker", product: "/sneaker/:id", cart: "/warenkorb" },
});
export default {
  expected: "find",
  solution: ["article a", see("#challenge-running")],
  products: catalog({ "runner-84": ["Runner 84 Grau", 129], "court-low": ["Court Low Weiß", 99] }),
  routes: (shop) => ({
    "GET /": theme(shop)["GET /"],
    "GET /cdn-cgi/*": () => status(200, "", "text/javascript"),
    "GET /*": challenge,
  }),
};
