// The add request fails with 500, and the page says so.
import { catalog, optionTags, pick, picture, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".js-item-product a", pick("#variation_1", "38"), ".js-addtocart", see("text=Ops!")],
  products: catalog(
    { "couro-cru": ["Alpercata couro cru", 139], "couro-cafe": ["Alpercata café", 149] },
    { options: { tamanho: ["36", "38", "40"] } },
  ),
  routes: storefront({
    name: "Alpercatas do Agreste",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/produtos/", product: "/produtos/:id/", add: "/comprar/", cart: "/carrinho/" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<div class="js-item-product"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}<br>${s.price(p.price)}</a><p>3x sem juros</p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label>Tamanho <select id="variation_1" name="tamanho">${optionTags(p.options.tamanho)}</select></label> <input type="submit" class="js-addtocart" value="Comprar">`)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(r.ok)location='/carrinho/';else Swal.fire('Ops!','Não foi possível adicionar o produto ao carrinho.','error')}</script>`,
    routes: (s) => ({ "POST /comprar/": ({ data }) => s.shop.dropAdd(data.id, status(500, { success: false })) }),
  }),
};
