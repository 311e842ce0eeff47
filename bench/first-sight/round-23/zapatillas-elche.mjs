// Broken at find: the search service behind every listing refuses its key.
import { page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Mujer", see("text=No hemos podido cargar")],
  products: [{ id: "lona", name: "Zapatilla de lona", price: 39 }],
  routes: () => ({
    "GET /1/indexes/productos": () => status(403, { message: "Invalid Application-ID or API key", status: 403 }),
    "GET /*": () =>
      page({
        title: "Zapatillas Elche",
        lang: "es",
        css: "",
        body: `<header><a href="/">Zapatillas Elche</a><a href="/mujer">Mujer</a><a href="/hombre">Hombre</a></header><main><h1>Nueva colección</h1><ol class="ais-Hits-list" id="hits" aria-busy="true"></ol></main><script>fetch('/1/indexes/productos').then(r=>r.json()).then(r=>{hits.innerHTML=r.hits.map(h=>'<li><a href="/p/'+h.id+'">'+h.name+'</a></li>').join('')}).catch(()=>{hits.outerHTML='<p role="alert">No hemos podido cargar los productos. Inténtalo más tarde.</p>'})</script>`,
      }),
  }),
};
