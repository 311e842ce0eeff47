// A client-drawn catalog whose search service refuses its expired key.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=We couldn't load")],
  products: catalog({ "balsa-48": ["Balsa 48 Glider", 64] }),
  routes: () => ({
    "GET /1/indexes/products": () => status(403, { message: "Invalid Application-ID or API key" }),
    "GET /*": () =>
      page({
        title: "Updraft Model Gliders",
        css: "",
        body: `<header><a href="/">Updraft</a><a href="/kits">Glider kits</a></header><main><h1>Glider kits</h1><div class="ais-Hits" aria-busy="true">Loading…</div></main><script>const hits=document.querySelector('.ais-Hits');fetch('/1/indexes/products').then(r=>r.json()).then(r=>{hits.innerHTML=r.hits.map(h=>'<a href="/kits/'+h.id+'">'+h.name+'</a>').join('')}).catch(()=>{hits.textContent="We couldn't load products. Please try again later."}).finally(()=>hits.ariaBusy=false)</script>`,
      }),
  }),
};
