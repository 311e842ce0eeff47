// Romanian and never quiet: a countdown, beacons, a long poll, widgets that fail, and a list that errs once.
import { catalog, each, pause, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  scriptError: /ReviewsWidget/,
  solution: [
    "header >> text=Produse",
    see("text=nu au putut"),
    (page) => page.reload(),
    "article a",
    "#buy button",
    "text=Vezi detalii coș",
    "text=Finalizează comanda",
    see("text=Date de livrare"),
  ],
  products: catalog({
    D4K2: ["Aspirator vertical Nimbus V8", 699.99],
    D7M1: ["Friteuză cu aer cald 5 l", 329.99],
    D9X5: ["Fierbător inox 1,7 l", 89.99],
  }),
  routes(shop) {
    let listLoads = 0;
    return storefront({
      name: "ElectroPreț",
      locale: "ro-RO",
      currency: "RON",
      head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
      structured: true,
      paths: { list: "/electrocasnice", product: "/pd/:id", cart: "/cos", checkout: "/finalizare" },
      home: () => `<h1>Săptămâna reducerilor</h1><a class="btn btn-danger" href="/electrocasnice">Vezi ofertele</a>`,
      list: () =>
        `<div id="lista">Se încarcă…</div><script>fetch('/api/listare').then(function(r){return r.ok?r.text():'Produsele nu au putut fi încărcate.'}).then(function(h){lista.innerHTML=h})</script>`,
      buy: (p, s) =>
        `<p class="text-success">În stoc</p>${s.addForm(p, `<p><label><input type="checkbox" name="garantie"> Garanție extinsă 2 ani</label></p><button class="btn btn-primary btn-lg">Adaugă în coș</button>`)}<div id="adaugat" class="alert alert-success" hidden>Produsul a fost adăugat în coș. <a href="/cos">Vezi detalii coș</a></div><div style="height:160px;overflow:auto">${each(Array.from({ length: 900 }), (_, i) => `<div class="review"><b>Client ${i + 1}</b> <span>★★★★☆</span><p>Livrare rapidă, produs conform descrierii.</p></div>`)}</div><script>buy.onsubmit=function(e){e.preventDefault();fetch('/api/fidelitate',{method:'POST'});fetch('/cart/add',{method:'POST',body:new FormData(buy)}).then(function(r){return r.json()}).then(function(c){count.textContent=c.count;adaugat.hidden=false});setTimeout(function(){ReviewsWidget.track('add')})}</script>`,
      added: () => shop.cart,
      end: () =>
        `<div class="position-fixed bottom-0 start-0 bg-warning p-2">Oferta expiră în <span id="ceas"></span></div><script>var left=5400;setInterval(function(){ceas.textContent=new Date(--left*1000).toISOString().slice(11,19);navigator.sendBeacon('/collect')},1000);(function poll(){fetch('/chat/poll').then(poll,function(){})})()</script><script>ReviewsWidget.init()</script>`,
      routes: (s) => ({
        "GET /api/listare": () => (listLoads++ ? s.grid() : status(502, "Bad Gateway")),
        "GET /chat/poll": () => pause(25_000).then(() => []),
        "POST /collect": () => ({}),
        "POST /api/fidelitate": () => status(401, { error: "not_signed_in" }),
      }),
    })(shop);
  },
};
