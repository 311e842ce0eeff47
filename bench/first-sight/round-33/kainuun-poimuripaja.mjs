import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    mustikkapoimuri: ["Mustikkapoimuri", 18.9],
    varsipoimuri: ["Pitkävartinen poimuri", 42],
    "lasten-poimuri": ["Lasten poimuri", 11.5],
  }),
  solution: [
    "text=Vain välttämättömät",
    "article a",
    "#buy button",
    "#kori.uk-open >> text=Kassalle",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kainuun Poimuri",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/tuotteet", product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("uikit/dist/js/uikit-icons.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js"),
    cartLink: (s) =>
      `<a href="#kori" uk-toggle><span uk-icon="cart"></span><span class="uk-badge" id="count">${s.shop.count}</span></a>`,
    buy: (p, s) => s.addForm(p, `<button class="uk-button uk-button-primary">Lisää koriin</button>`),
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    end: (
      s,
    ) => `<div id="kori" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><h3>Ostoskori</h3><div id="rivit">${s.shop.count ? s.lines() : s.words.empty}</div><a class="uk-button uk-button-primary" href="/kassa">Kassalle</a></div></div><script>cookieconsent.initialise({type:'opt-in',palette:{popup:{background:'#234'},button:{background:'#fd5'}},revokeBtn:'<div hidden></div>',showLink:false,content:{message:'Käytämme evästeitä.',allow:'Hyväksy kaikki',deny:'Vain välttämättömät'},onStatusChange:()=>fetch('/_answered/cookies')});
document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const c=await(await fetch('/cart/add',{method:'POST',body:new FormData(e.target)})).json();document.getElementById('count').textContent=c.count;document.getElementById('rivit').innerHTML=c.html;UIkit.offcanvas('#kori').show()})</script>`,
  }),
};
