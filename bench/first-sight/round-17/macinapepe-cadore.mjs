// A Laravel shop: Choices for the wood, and a SweetAlert that offers the cart.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".scheda a",
    ".choices",
    ".choices__item--choice[data-value=Noce]",
    "#aggiungi",
    ".swal2-confirm",
    "text=Vai alla cassa",
    "text=Continua senza registrarti",
    see("[name=cap]"),
  ],
  products: catalog(
    { antelao: ["Macinapepe Antelao", 46], pelmo: ["Macinasale Pelmo", 42] },
    { options: { legno: ["Faggio", "Noce", "Ulivo"] }, soldOut: ["Faggio"] },
  ),
  routes: storefront({
    name: "Torneria del Cadore",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/prodotti",
      product: "/prodotto/:id",
      add: "/carrello/aggiungi",
      cart: "/carrello",
      checkout: "/cassa/spedizione",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<figure class="scheda">${picture(p)}<figcaption>${p.name}, ${s.price(p.price)}<br><a href="${s.link(p)}">Scopri di più</a></figcaption></figure>`,
    buy: (
      p,
      s,
    ) => `<label for="legno">Essenza</label><select id="legno"><option value="">Seleziona…</option>${optionTags(p.options.legno, p.soldOut)}</select><button id="aggiungi">Metti nel carrello</button><script>new Choices('#legno',{searchEnabled:false,shouldSort:false,itemSelectText:''});
aggiungi.onclick=async()=>{const r=await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json','x-csrf-token':'m1Zr'},body:JSON.stringify({id:'${p.id}',legno:legno.value})});if(!r.ok)return Swal.fire('Attenzione','Scegli un’essenza','warning');count.textContent=(await r.json()).count;const a=await Swal.fire({icon:'success',title:'Prodotto aggiunto!',showCancelButton:true,confirmButtonText:'Vai al carrello',cancelButtonText:'Continua gli acquisti'});if(a.isConfirmed)location='/carrello'}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a href="/cassa">Vai alla cassa »</a>`,
    checkout: (s) =>
      `<h1>Dati di spedizione</h1><form method="post">${inputs("wrapped", { nome: "Nome e cognome", via: "Indirizzo", cap: "CAP", cf: "Codice fiscale" })}${s.lines()}<button>Conferma e paga</button></form>`,
    routes: (s) => ({
      "GET /cassa": () =>
        s.view(
          "Accedi",
          `<h1>Sei già cliente?</h1><form method="post"><input name="utente" placeholder="Nome utente"><input type="password" placeholder="Password"><button>Accedi</button></form><p>oppure <a href="/cassa/spedizione">Continua senza registrarti</a></p>`,
        ),
      "POST /cassa": () => s.shop.sent("sign-in", redirect("/cassa")),
    }),
  }),
};
