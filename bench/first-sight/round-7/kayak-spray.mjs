// The page asks for a bundle whose hash is gone since the last deploy, and stays blank.
import { catalog, page, storefront, wait } from "../kit/index.ts";

const shell = () =>
  page({ title: "Eddyline Skirts", head: `<script defer src="/static/js/main.8c1f02ab.js"></script>` });

export default {
  expected: "find",
  solution: [wait(500)],
  products: catalog({ neoprene: ["Neoprene Spray Skirt", 129], nylon: ["Nylon Spray Skirt", 59] }),
  routes: storefront({
    name: "Eddyline Skirts",
    locale: "en-US",
    currency: "USD",
    routes: () => ({
      "GET /": shell,
      "GET /shop": shell,
      "GET /search": shell,
      "GET /products/:id": shell,
      "GET /cart": shell,
      "GET /info/about": shell,
      "GET /info/delivery": shell,
    }),
  }),
};
