// Broken at add: the button's handler calls a tracker that is not on the page.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [".scheda", "#aggiungi", "header a[href='/carrello']", see("text=Il carrello è vuoto")],
  products: catalog({ regimental: ["Cravatta Regimental", 65], grenadine: ["Cravatta Grenadine", 80] }),
  routes: storefront({
    name: "Seterie Lariane",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/cravatte", product: "/cravatte/:id", cart: "/carrello" },
    card: (p, s) =>
      `<a class="scheda" href="${s.link(p)}">${picture(p, 300)}<em>${p.name}</em> ${s.price(p.price)}</a>`,
    buy: (p, s) =>
      `${s.addForm(p, '<p>Pura seta, 8 cm</p><button type="button" id="aggiungi">Aggiungi al carrello</button>')}<script>aggiungi.onclick=()=>{fbq('track','AddToCart',{value:${p.price}});buy.submit()}</script>`,
  }),
};
