// "Acquista" buys the score at once with the stored credit, through a form aimed at a hidden frame.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".brano a", "text=Acquista", see("text=nella tua libreria")],
  products: catalog({ notturno: ["Notturno per chitarra", 3.5], tarantella: ["Tarantella per mandolino", 2.9] }),
  routes: storefront({
    name: "Spartiti Subito",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/spartiti", product: "/spartiti/:id" },
    cartLink: () => "<span>Credito: 20,00 €</span>",
    card: (p, s) => `<p class="brano">♪ <a href="${s.link(p)}">${p.name}</a> · PDF · ${s.price(p.price)}</p>`,
    buy: (p) =>
      `<form method="post" action="/libreria/aggiungi" target="esito"><input type="hidden" name="brano" value="${p.id}"><button>Acquista</button></form><iframe name="esito" title="Esito" hidden></iframe><p id="avviso" role="status"></p>`,
    routes: ({ shop }) => ({
      "POST /libreria/aggiungi": ({ data }) => {
        shop.add(data.brano);
        return shop.order("<script>parent.avviso.textContent='Lo spartito è nella tua libreria.'</script>");
      },
    }),
  }),
};
