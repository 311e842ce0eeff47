// The shell still points at a catalog chunk that the last release removed.
import { catalog, page, see } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /dynamically imported module/,
  solution: [see("text=Application error")],
  products: catalog({ arc: ["Arc Desk Light", 140] }),
  routes: () => ({
    "GET /": () =>
      page({
        title: "Lumen",
        css: "#root{display:grid;place-items:center;height:90vh}",
        body: `<div id="root">Loading…</div><script type="module">import("/static/chunks/catalog-4be19c.js").then(m=>m.mount(root),e=>{root.textContent="Application error: a client-side exception has occurred (see the browser console for more information).";throw e})</script>`,
      }),
  }),
};
