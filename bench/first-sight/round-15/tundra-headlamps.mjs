// The catalogue is drawn from a search service that is down.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["nav a", see("text=couldn't load products")],
  products: catalog({ "beam-400": ["Beam 400", 49] }),
  routes: () => ({
    "GET /api/search": () => status(503, { error: "no healthy upstream" }),
    "GET /*": () =>
      page({
        title: "Tundra Headlamps",
        css: "",
        body: `<header><b>TUNDRA</b><nav><a href="/c/headlamps">Headlamps</a></nav></header><main><h1>Light for the long night</h1><div id="hits" aria-busy="true">Loading…</div></main><script>fetch('/api/search?index=products').then(r=>{const hits=document.getElementById('hits');hits.ariaBusy='false';if(!r.ok)hits.innerHTML="<p role=alert>We couldn't load products. Please try again later.</p>"})</script>`,
      }),
  }),
};
