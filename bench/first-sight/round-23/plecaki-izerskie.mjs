// A Shoper-like theme with Nice Select, a SweetAlert after the add and a delivery choice in the cart.
import { catalog, each, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    ".nice-select",
    "li[data-value=Rdzawy]",
    ".addtobasket",
    ".swal2-confirm",
    "label:has-text('Kurier')",
    "button:text-is('Zamawiam')",
    see("[name=street]"),
  ],
  products: catalog(
    { 88: ["Plecak Smrek 28", 329], 93: ["Plecak Orle 18", 249] },
    { options: { option_7: ["Rdzawy", "Grafitowy"] } },
  ),
  routes: storefront({
    name: "Plecaki Izerskie",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Plecaki/12",
      product: "/pl/p/Plecak/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<div class="product-inner-wrap">${picture(p)}<a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price">Cena: <em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="option_7">* Kolor:</label><div style="display:flow-root"><select id="option_7" name="option_7"><option value="">wybierz</option>${optionTags(p.options.option_7)}</select></div><p><input name="quantity" value="1" size="2" aria-label="Ilość"> szt. <button class="addtobasket">Do koszyka</button></p>`)}<script>NiceSelect.bind(option_7,{placeholder:'wybierz'});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(!r.ok)return Swal.fire({icon:'warning',text:'Wybierz wariant produktu'});const a=await Swal.fire({icon:'success',title:'Produkt dodany do koszyka',showCancelButton:true,confirmButtonText:'Złóż zamówienie',cancelButtonText:'Kontynuuj zakupy'});if(a.isConfirmed)location='/pl/basket'}</script>`,
    added: () => ({ added: true }),
    cart: (s) =>
      `<form method="post" action="/pl/basket">${s.lines()}<h3>Dostawa:</h3>${each(["Kurier DPD 15,00 zł", "Odbiór osobisty 0,00 zł"], (d, i) => `<p><label><input type="radio" name="shipping_id" value="${i}" required> ${d}</label></p>`)}<button class="important order" name="button2">Zamawiam</button></form>`,
    routes: () => ({ "POST /pl/basket": () => redirect("/pl/basket/step2") }),
  }),
};
