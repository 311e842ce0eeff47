// Flatsome-like WooCommerce: AJAX adds from the grid, and a Magnific Popup side cart.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".ajax_add_to_cart", ".mfp-content .checkout", see("[name=billing_cf]")],
  products: catalog({
    gallo: ["Fischietto Gallo", 16],
    carabiniere: ["Fischietto Carabiniere", 28],
    luna: ["Fischietto Luna", 14],
  }),
  routes: storefront({
    name: "Terrecotte di Rutigliano",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/negozio/", product: "/prodotto/:id/", cart: "/carrello/", checkout: "/pagamento/" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    css: "#cart-popup{position:fixed;inset:0 0 0 auto;width:320px;padding:30px;background:#fff}",
    card: (p, s) =>
      `<div class="product-small box"><a href="${s.link(p)}">${picture(p)}<p class="name product-title">${p.name}</p></a><span class="amount">${s.price(p.price)}</span><p><a href="?add-to-cart=${p.id}" rel="nofollow" data-product_id="${p.id}" class="button ajax_add_to_cart">Aggiungi al carrello</a></p></div>`,
    end: () =>
      `<div id="cart-popup" class="mfp-hide"><h4>CARRELLO</h4><div class="widget_shopping_cart_content"></div></div><script>jQuery('.ajax_add_to_cart').on('click',function(e){e.preventDefault();jQuery.post('/?wc-ajax=add_to_cart',{product_id:this.dataset.product_id,quantity:1},function(r){jQuery.each(r.fragments,function(k,v){jQuery(k).html(v)});jQuery.magnificPopup.open({items:{src:'#cart-popup'},tClose:'Chiudi'})})})</script>`,
    checkout: (s) =>
      `<form method="post" class="checkout"><h3>Dettagli di fatturazione</h3>${inputs("labelled", { billing_first_name: "Nome", billing_last_name: "Cognome", billing_cf: "Codice fiscale", billing_address_1: "Via e numero", billing_email: "Indirizzo email" })}${s.lines()}<button>Effettua ordine</button></form>`,
    routes: (s) => ({
      "POST /": ({ data }) => {
        s.shop.add(data.product_id, {}, data.quantity);
        return {
          fragments: {
            "#count": String(s.shop.count),
            ".widget_shopping_cart_content": `${s.lines()}<p><a href="/carrello/">Visualizza carrello</a></p><a class="button checkout" href="/pagamento/">Pagamento</a>`,
          },
        };
      },
    }),
  }),
};
