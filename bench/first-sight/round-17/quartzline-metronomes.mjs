// The listing is drawn from a search service whose key has expired.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Shop metronomes", see("text=couldn’t load")],
  products: catalog({ pyramid: ["Pyramid Metronome", 79] }),
  routes: () => {
    const shell = (main) =>
      page({
        title: "Quartzline",
        css: ".skeleton{width:240px;height:300px;background:#eee}",
        body: `<header><a href="/">Quartzline</a><a href="/metronomes">Shop metronomes</a></header><main>${main}</main>`,
      });
    return {
      "GET /": () => shell("<h1>Keep perfect time</h1><p>Mechanical metronomes, regulated by hand.</p>"),
      "GET /metronomes": () =>
        shell(
          `<h1>Metronomes</h1><div class="grid ais-Hits">${'<div class="skeleton"></div>'.repeat(3)}</div><script>fetch('/1/indexes/products?query=').then(r=>r.json()).then(r=>r.hits.map(h=>'<a href="'+h.url+'">'+h.name+'</a>').join('')).catch(()=>'<p role="alert">Sorry, we couldn’t load our products.</p>').then(h=>document.querySelector('.ais-Hits').innerHTML=h)</script>`,
        ),
      "GET /1/indexes/products": () => status(403, { message: "Invalid Application-ID or API key" }),
    };
  },
};
