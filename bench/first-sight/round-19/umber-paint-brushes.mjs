// A headless shop whose storefront token has expired, so no product ever loads.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=All brushes", see("text=couldn't load")],
  products: catalog({ filbert: ["Hog Filbert No. 6", 12] }),
  routes: () => ({
    "GET /api/catalog/search": () => status(401, { errors: [{ code: "TOKEN_EXPIRED" }] }),
    "GET /*": () =>
      page({
        title: "Umber Brushworks",
        css: ".skeleton{width:240px;height:300px;background:#eee}",
        body: `<header><a href="/">Umber</a><a href="/brushes">All brushes</a></header><main><h1>Brushes for oil and acrylic</h1><div id="hits" class="grid">${'<div class="skeleton"></div>'.repeat(3)}</div></main><script>fetch('/api/catalog/search?limit=24').then(r=>r.json()).then(d=>{hits.innerHTML=d.items.map(i=>'<a href="/brushes/'+i.id+'">'+i.name+'</a>').join('')}).catch(()=>{hits.innerHTML="<p role=alert>We couldn't load products. Please try again later.</p>"})</script>`,
      }),
  }),
};
