// Shoper-like: a Choices select, a Tingle layer after adding, and a step that offers to order without an account.
import { catalog, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    ".choices",
    ".choices__item--choice:has-text('Czerwony')",
    ".addtobasket",
    ".tingle-btn--primary",
    "button.order",
    "text=Zakupy bez rejestracji",
    see("#f-street"),
  ],
  products: catalog(
    { 118: ["Wycinanka Leluja", 59], 121: ["Wycinanka Gwiazda", 45] },
    { options: { option_9: ["Zielony", "Czerwony"] } },
  ),
  routes: storefront({
    name: "Kurpiowska Chata",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Wycinanki/13",
      product: "/pl/p/wycinanka/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      stylesheet("tingle.js/dist/tingle.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      script("tingle.js/dist/tingle.min.js"),
    card: (p, s) =>
      `<div class="product s-grid-3">${picture(p)}<a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price"><em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="option_9">* Kolor:</label><select id="option_9" name="option_9"><option value="">wybierz</option>${optionTags(p.options.option_9)}</select><input name="quantity" value="1" size="2" aria-label="ilość"> szt. <button class="addtobasket">Do koszyka</button>`)}<script>new Choices('#option_9',{searchEnabled:false,itemSelectText:'',shouldSort:false});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)}),m=new tingle.modal({footer:true,closeLabel:'Zamknij'});m.setContent(await r.text());m.addFooterBtn('Kontynuuj zakupy','tingle-btn tingle-btn--default',()=>m.close());if(r.ok)m.addFooterBtn('Złóż zamówienie','tingle-btn tingle-btn--primary',()=>location='/pl/basket');m.open()}</script>`,
    added: () => "<h3>Pomyślnie dodano do koszyka.</h3>",
    cart: (s) =>
      `<form method="post" action="/pl/basket">${s.lines()}<h4>Dostawa</h4><label><input type="radio" name="shipping_id" value="1" checked> Kurier 15,00 zł</label> <label><input type="radio" name="shipping_id" value="2"> Odbiór osobisty</label><p><button class="order important">Zamawiam</button></p></form>`,
    routes: (s) => ({
      "POST /pl/basket": () => redirect("/pl/basket/login"),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><form method="post" action="/pl/login"><h2>Mam konto</h2><input name="mail" placeholder="E-mail"><input type="password" placeholder="Hasło"><button>Zaloguj się</button></form><div><h2>Nie mam konta</h2><a href="/pl/basket/step2">Zakupy bez rejestracji</a></div></div>`,
        ),
    }),
  }),
};
