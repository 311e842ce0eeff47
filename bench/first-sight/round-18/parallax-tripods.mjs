// The catalog service is down, so the app has nothing to list.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=We couldn’t load our products")],
  products: catalog({ carbon: ["Carbon Travel Tripod", 240] }),
  routes: () => ({
    "GET /": () =>
      page({
        title: "Parallax",
        css: "",
        body: `<header><a href="/">Parallax</a></header><main><h1>All tripods</h1><div id="hits">Loading…</div></main><script>fetch('/api/search?index=products').then(r=>{if(!r.ok)throw r;return r.json()}).then(all=>hits.innerHTML=all.map(p=>'<a href="/p/'+p.id+'">'+p.name+'</a>').join('')).catch(()=>hits.innerHTML='<p role="alert">We couldn’t load our products. Please try again later.</p>')</script>`,
      }),
    "GET /api/search": () => status(503, { message: "no healthy upstream" }),
  }),
};
