// Slovak, with a Tingle dialog after the add, and a step for carrier and payment before the address.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    ".tingle-modal >> text=Prejsť do košíka",
    "a.next-step",
    "#doprava button",
    see("[name=street]"),
  ],
  products: catalog({ agatovy: ["Agátový med 950 g", 11.9], medovicovy: ["Medovicový med 950 g", 14.5] }),
  routes: storefront({
    name: "Včelie dary",
    locale: "sk-SK",
    currency: "EUR",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    paths: {
      list: "/medy/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    buy: (p, s) =>
      `<p>Skladom (&gt;5 ks)</p>${s.addForm(p, `<input type="number" name="quantity" value="1" aria-label="Množstvo"> <button>Pridať do košíka</button>`)}<p><a href="#">Tlač</a> <a href="#">Opýtať sa</a> <a href="#">Strážiť</a></p><script>buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:"POST",body:new FormData(buy)});const m=new tingle.modal({footer:true,closeLabel:"Zavrieť"});m.setContent(await r.text());m.addFooterBtn("Späť do obchodu","tingle-btn",()=>m.close());m.addFooterBtn("Prejsť do košíka","tingle-btn tingle-btn--primary",()=>location="/kosik/");m.open()}</script>`,
    added: (s) =>
      `<h2>Pridané do košíka</h2><p>Nakúpte ešte za ${s.price(60 - s.shop.total)} a dopravu máte zadarmo.</p><h3>Ostatní tiež nakúpili</h3>${s.grid()}`,
    cart: (s) =>
      `<p><b>1 Nákupný košík</b> › 2 Doprava a platba › 3 Informácie o vás</p>${s.lines()}<a href="/medy/">Späť do obchodu</a> <a class="next-step" href="/objednavka/krok-1/">Pokračovať</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `<h1>Doprava a platba</h1><form id="doprava" action="/objednavka/krok-2/"><h2>Zvoľte spôsob dopravy</h2><label><input type="radio" name="shipping" value="1" checked> Kuriér na adresu 4,50 €</label><label><input type="radio" name="shipping" value="2"> Osobný odber</label><h2>Zvoľte spôsob platby</h2><label><input type="radio" name="billing" value="1" checked> Dobierka</label><label><input type="radio" name="billing" value="2"> Kartou online</label>${s.lines()}<button>Pokračovať</button></form>`,
        ),
    }),
  }),
};
