// Osano's cookie bar, and an account box that comes ticked.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".cc-dismiss", "article a", "#buy button", "text=Pasul următor", "#cont", see("#f-street")],
  products: catalog({ scoarta: ["Scoarță oltenească", 890], pres: ["Preș țesut", 190] }),
  routes: storefront({
    name: "Covoare de Oltenia",
    locale: "ro-RO",
    currency: "RON",
    head: stylesheet("cookieconsent/build/cookieconsent.min.css") + script("cookieconsent/build/cookieconsent.min.js"),
    css: "form:has(#cont:not(:checked)) #parola{display:none}",
    words: { checkout: "Pasul următor" },
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:"#222"},button:{background:"#fc0"}},content:{message:"Folosim cookie-uri.",dismiss:"Am înțeles",link:"Detalii",href:"/info/about"},onStatusChange(){fetch("/_answered/cookies")}})</script>`,
    checkout: (s) =>
      `<h1>Date de facturare</h1><form method="post">${s.fields()}<label><input type="checkbox" id="cont" checked> Creează un cont</label><p id="parola"><label>Parolă <input type="password" name="parola"></label></p><button>Plasează comanda</button></form>${s.lines()}`,
  }),
};
