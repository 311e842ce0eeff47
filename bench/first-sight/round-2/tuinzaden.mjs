// Error: the add's request never answers, and its button spins for good.
import { catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", wait(1500), see("[aria-busy=true]")],
  products: catalog({ stokroos: ["Stokroos gemengd", 2.95], snijbiet: ["Snijbiet Regenboog", 2.45] }),
  routes: storefront({
    name: "Tuinzaden De Akker",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    structured: true,
    paths: { list: "/zaden", product: "/zaden/:id", add: "/winkelwagen/toevoegen", cart: "/winkelwagen" },
    buy: (p, s) =>
      `<p>Op voorraad</p>${s.addForm(p)}<script>buy.onsubmit=async e=>{e.preventDefault();e.submitter.ariaBusy=true;await fetch(buy.action,{method:"POST",body:new FormData(buy)});location="/winkelwagen"}</script>`,
    routes: (s) => ({ "POST /winkelwagen/toevoegen": ({ data }) => s.shop.dropAdd(data.id, new Promise(() => {})) }),
  }),
};
