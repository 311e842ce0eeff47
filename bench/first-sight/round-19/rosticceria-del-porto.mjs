// A table's QR menu: "Aggiungi" fills the tray, and "Avanti" sends it to the kitchen.
import { catalog, each, money, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["li button", "#avanti", see("text=inviata in cucina")],
  products: catalog({ arancina: ["Arancina al ragù", 3], panelle: ["Pane e panelle", 3.5] }),
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Rosticceria del Porto",
        lang: "it",
        css: "li{margin:20px 0}#barra{position:fixed;inset:auto 0 0;padding:20px;background:#fc6}",
        body: `<main><h1>Tavolo 7</h1><ul>${each(shop.products, (p) => `<li><h3>${p.name}</h3>${money("it-IT", "EUR")(p.price)} <button onclick="metti('${p.id}')">Aggiungi</button></li>`)}</ul></main><div id="barra" hidden>Carrello: <span id="pezzi"></span> <button id="avanti">Avanti</button></div><script>const api=(method,body)=>fetch('/api/tavoli/7/carrello',{method,headers:{'content-type':'application/json'},body:JSON.stringify(body)}).then(r=>r.json());async function metti(piatto){pezzi.textContent=(await api('POST',{piatto})).count;barra.hidden=false}avanti.onclick=async()=>{await api('PATCH',{fase:2});barra.textContent='Comanda inviata in cucina'}</script>`,
      }),
    "POST /api/tavoli/7/carrello": ({ data }) => {
      shop.add(data.piatto);
      return shop.cart;
    },
    "PATCH /api/tavoli/7/carrello": () => shop.order({ comanda: 58 }),
  }),
};
