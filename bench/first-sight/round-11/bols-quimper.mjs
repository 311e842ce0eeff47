// A first name must be typed, and the tarteaucitron bar stays at the bottom.
import { catalog, fill, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    fill("#prenom", "Anne"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ bol: ["Bol à oreilles", 19], mug: ["Mug breton", 16] }, { options: { prenom: [] } }),
  routes: storefront({
    name: "Faïencerie de l’Odet",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/faience/:id", cart: "/panier", checkout: "/commande", add: "/panier/ajout" },
    head: script("tarteaucitronjs/tarteaucitron.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label for="prenom">Prénom à peindre *</label> <input id="prenom" name="prenom" maxlength="14" required></p><button>Ajouter au panier</button>`,
      ),
    end: () =>
      `<script>tarteaucitron.init({orientation:"bottom",showIcon:false,DenyAllCta:true,AcceptAllCta:true});tarteaucitron.services.stats={key:"stats",type:"analytic",name:"Audience",needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("stats");document.addEventListener("click",(e)=>{if(e.target.closest("#tarteaucitronPersonalize2,#tarteaucitronAllDenied2"))fetch("/_answered/cookies")})</script>`,
  }),
};
