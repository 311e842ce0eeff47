// The search service that fills every list answers 503, so no product is ever shown.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Backformen", see("text=konnten nicht geladen")],
  products: catalog({ "ring-26": ["Tortenring 26 cm", 12] }),
  routes: () => {
    const seite = () =>
      page({
        title: "Tortenringe Direkt",
        lang: "de",
        css: "",
        body: `<header><a href="/">Tortenringe Direkt</a><a href="/c/backformen">Backformen</a></header><main><h1>Unser Sortiment</h1><div class="ais-Hits">Wird geladen …</div></main><script>const hits=document.querySelector('.ais-Hits');fetch('/1/indexes/produkte?query=').then(r=>r.json()).then(d=>hits.innerHTML=d.hits.map(h=>'<a href="'+h.url+'">'+h.name+'</a>').join('')).catch(()=>hits.textContent='Die Produkte konnten nicht geladen werden.')</script>`,
      });
    return {
      "GET /": seite,
      "GET /c/backformen": seite,
      "GET /1/indexes/produkte": () => status(503, { message: "Service Unavailable" }),
    };
  },
};
