// Broken: a cached shell names a bundle that the last deploy removed, so the page stays blank.
import { catalog, page, status, wait } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [wait(600), (tab) => tab.locator("#root:empty").waitFor({ state: "attached" })],
  products: catalog({ "orbit-one": ["Orbit One", 45] }),
  routes: () => ({
    "GET /static/*": () => status(404, "Not Found", "text/plain"),
    "GET /*": () =>
      page({
        title: "Orbit Yo-Yos | Shop",
        head: '<script defer src="/static/js/main.4be1c07a.js"></script>',
        body: '<noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div>',
      }),
  }),
};
