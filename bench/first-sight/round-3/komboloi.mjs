// Greek, with tarteaucitron and Flowbite: a menu of departments, and a radio for the guest on the checkout.
import { catalog, script, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    see("#tarteaucitronAllDenied2"),
    wait(1500),
    "#tarteaucitronAllDenied2",
    "text=Κατηγορίες",
    "#menu a",
    "article a",
    "#buy button",
    "text=Ολοκλήρωση αγοράς",
    "text=Αγορά ως επισκέπτης",
    see("[name=street]"),
  ],
  products: catalog({ kehribari: ["Κομπολόι από κεχριμπάρι", 85], elia: ["Κομπολόι από ξύλο ελιάς", 18] }),
  routes: storefront({
    name: "Το Κομπολόι",
    locale: "el-GR",
    currency: "EUR",
    head:
      stylesheet("flowbite/dist/flowbite.min.css") +
      script("tarteaucitronjs/tarteaucitron.min.js") +
      `<script>tarteaucitron.init({orientation:"middle",highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.stats={key:"stats",type:"analytic",name:"Stats",needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("stats");addEventListener("click",e=>e.target.closest(".tarteaucitronAllow,.tarteaucitronDeny")&&fetch("/_answered/cookies"),true)</script>`,
    paths: { list: "/kompologia", product: "/proion/:id", cart: "/kalathi", checkout: "/tameio/guest" },
    header: (s) =>
      `<header><a href="/">Το Κομπολόι</a><button data-dropdown-toggle="menu">Κατηγορίες ▾</button><div id="menu" class="hidden bg-white shadow p-4"><a href="/kompologia">Κομπολόγια</a></div><a href="/kalathi">Καλάθι ${s.shop.count}</a></header>`,
    end: () => script("flowbite/dist/flowbite.min.js"),
    home: () => "<h1>Χειροποίητα από το Ναύπλιο</h1><p>Τρεις γενιές στην ίδια τέχνη.</p>",
    words: { add: "Στο καλάθι" },
    cart: (s) => `${s.lines()}<a href="/tameio">Ολοκλήρωση αγοράς</a>`,
    routes: (s) => ({
      "GET /tameio": () =>
        s.view(
          "Ταμείο",
          `<h1>Ταμείο</h1><label><input type="radio" name="a" checked> Σύνδεση</label> <label><input type="radio" name="a" onchange="fetch('/tameio/guest').then(r=>r.text()).then(t=>customer.innerHTML=t)"> Αγορά ως επισκέπτης</label><div id="customer"><form><input type="email" placeholder="Email"><input type="password" placeholder="Κωδικός"><button>Είσοδος</button></form></div>${s.lines()}`,
        ),
      "GET /tameio/guest": () =>
        s.shop.checkout(
          `<form method="post" action="/tameio/guest">${s.fields()}<button>${s.words.order}</button></form>`,
        ),
    }),
  }),
};
