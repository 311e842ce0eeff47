// Portuguese: a Bootstrap dialog after the add offers "Continuar", which sends the goods to the usual address.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Adicionar ao carrinho", ".modal >> text=Continuar", see("text=Pedido enviado")],
  products: catalog({ adulto: ["Ração Cães Adultos 10 kg", 149.9], areia: ["Areia Sanitária 4 kg", 24.9] }),
  routes: storefront({
    name: "Ração Express",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    paths: { list: "/loja", product: "/p/:id", add: "/carrinho/itens", cart: "/carrinho" },
    buy: (p, s) =>
      `${s.addForm(p, `<button class="btn btn-success">Adicionar ao carrinho</button>`)}<div class="modal" id="rapida" tabindex="-1"><div class="modal-dialog"><form class="modal-content p-4" method="post" action="/entrega-rapida"><button type="button" class="btn-close" data-bs-dismiss="modal" aria-label="Fechar"></button><h4>Produto adicionado!</h4><p>Receba hoje no endereço de sempre.</p><button class="btn btn-success">Continuar</button></form></div></div><script>buy.onsubmit=function(e){e.preventDefault();fetch(buy.action,{method:'POST',body:new FormData(buy)}).then(function(r){return r.json()}).then(function(c){count.textContent=c.count;new bootstrap.Modal(rapida).show()})}</script>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({ "POST /entrega-rapida": () => s.order("Pedido enviado") }),
  }),
};
