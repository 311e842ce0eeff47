import { APP, page, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: [],
  solution: ["text=Try again", see("text=We couldn't load our products")],
  routes: () => ({
    "GET /api/catalog": () => status(503, { error: "search index unavailable" }),
    "GET /*": () =>
      page({ title: "Kelvedon Rain Butts", head: APP + stylesheet("bootstrap/dist/css/bootstrap.min.css") }),
  }),
};
