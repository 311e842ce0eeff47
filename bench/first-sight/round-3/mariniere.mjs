// French, on an enterprise platform: Klaro, a select whose values are addresses, and a page for sign-in or guest.
import { catalog, each, pause, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cn-decline",
    "article a",
    (p) => p.selectOption("#size", { label: "M" }),
    ".add-to-cart:enabled",
    see("text=Produit ajouté"),
    ".minicart a",
    "text=Valider mon panier",
    "text=Commander sans compte",
    see("[name=street]"),
  ],
  products: catalog(
    { 25501: ["Marinière Guérande", 69], 25502: ["Pull marin Cancale", 129] },
    { options: { size: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  routes: storefront({
    name: "Comptoir de la Marinière",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    head: `<script>var klaroConfig={lang:"fr",noticeAsModal:true,services:[{name:"mesure",purposes:["analytics"]}]};addEventListener("click",e=>e.target.closest(".cn-ok button")&&fetch("/_answered/cookies"),true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    paths: {
      list: "/fr/femme/",
      product: "/fr/p/:id.html",
      add: "/on/Sites-FR/Cart-AddProduct",
      cart: "/fr/panier",
      checkout: "/on/Sites-FR/Checkout-Begin",
    },
    cartLink: (s) =>
      `<div class="minicart"><a href="${s.paths.cart}" aria-label="Panier">👜 <span id="count">${s.shop.count}</span></a></div>`,
    buy: (p, s) =>
      `<label for="size">Taille</label><select id="size"><option value="/on/Sites-FR/Product-Variation?size=">Sélectionner</option>${each(p.options.size, (v) => `<option value="/on/Sites-FR/Product-Variation?size=${v}" ${v === "S" ? "disabled" : ""}>${v}</option>`)}</select><p id="msg">Sélectionnez une taille pour connaître la disponibilité</p><button class="add-to-cart" id="go" disabled>Ajouter au panier</button><button>Réserver en boutique</button><script>let v;size.onchange=async()=>{v=await(await fetch(size.value)).json();go.disabled=!v.size;msg.textContent="En stock"};go.onclick=async()=>{count.textContent=(await(await fetch("${s.paths.add}",{method:"POST",body:new URLSearchParams({id:"${p.id}",size:v.size})})).json()).count;msg.textContent="Produit ajouté au panier"}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a role="button" href="/on/Sites-FR/Checkout-Login">Valider mon panier</a>`,
    routes: (s) => ({
      "GET /on/Sites-FR/Product-Variation": ({ data }) => pause(500).then(() => data),
      "GET /on/Sites-FR/Checkout-Login": () =>
        s.view(
          "Identification",
          `<div class="grid"><form method="post" action="/login"><h2>Déjà client ?</h2><input type="email" placeholder="E-mail"><input type="password" placeholder="Mot de passe"><button>Me connecter</button></form><div><h2>Nouveau client</h2><a href="${s.paths.checkout}">Commander sans compte</a></div></div>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/")),
    }),
  }),
};
