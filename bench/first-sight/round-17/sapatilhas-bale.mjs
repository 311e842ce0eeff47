// A size is required, but the request for the sizes fails and the list stays empty.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".item-link", see("text=Não foi possível carregar"), ".js-addtocart", see("text=Selecione uma opção")],
  products: catalog(
    { "meia-ponta": ["Sapatilha Meia Ponta", 79.9], ponta: ["Sapatilha de Ponta", 239] },
    { options: { tamanho: ["35", "36", "37"] } },
  ),
  routes: storefront({
    name: "Pliê Dança",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/produtos/", product: "/produtos/:id/", add: "/comprar/", cart: "/carrinho/" },
    card: (p, s) =>
      `<div class="js-item-product"><a class="item-link" href="${s.link(p)}">${picture(p)}<div class="item-name">${p.name}</div><span class="item-price">${s.price(p.price)}</span></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label>Tamanho <select id="variacao" name="tamanho"><option value="">—</option></select></label><p id="aviso"></p><input class="js-addtocart" type="submit" value="Comprar">`)}<script>fetch('/apps/grade/${p.id}.json').then(r=>r.json()).then(l=>l.forEach(t=>variacao.add(new Option(t))),()=>aviso.textContent='Não foi possível carregar os tamanhos.')</script>`,
    routes: () => ({ "GET /apps/grade/*": () => status(500, "Internal Server Error") }),
  }),
};
