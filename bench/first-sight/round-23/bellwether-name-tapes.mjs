// Personalised goods: a required name, a Choices.js thread colour and a Tingle proof to approve.
import { catalog, fill, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".range a",
    fill("#wording", "Sam Reed"),
    ".choices",
    ".choices__item--choice[data-value=Navy]",
    "#buy button",
    "text=Looks good",
    "text=Checkout securely",
    see("[name=postcode]"),
  ],
  products: catalog(
    { "woven-36": ["36 Woven Name Tapes", 7.5], "iron-on-50": ["50 Iron-on Labels", 8.95] },
    { options: { wording: [], thread: ["Red", "Navy", "Green"] } },
  ),
  routes: storefront({
    name: "Bellwether Labels",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/school-labels",
      product: "/school-labels/:id",
      add: "/basket/personalised",
      cart: "/basket",
      checkout: "/order/your-details",
    },
    words: { cart: "Basket", checkout: "Checkout securely" },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      stylesheet("tingle.js/dist/tingle.min.css") +
      script("tingle.js/dist/tingle.min.js"),
    card: (p, s) =>
      `<section class="range">${picture(p, 200)}<h2>${p.name}</h2><p>from ${s.price(p.price)}</p><a href="${s.link(p)}">Personalise</a></section>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p><label for="wording">Name to appear (max 24 letters) *</label><br><input id="wording" name="wording" maxlength="24" required></p><label for="thread">Thread colour</label><select id="thread" name="thread">${optionTags(p.options.thread)}</select><button>Add to basket</button>`)}<script>new Choices('#thread',{searchEnabled:false,shouldSort:false});buy.onsubmit=e=>{e.preventDefault();const proof=new tingle.modal({footer:true});proof.setContent('<h2>Please check the spelling</h2><p id="proof"></p>');document.getElementById('proof').textContent=wording.value;proof.addFooterBtn('Edit','tingle-btn',()=>proof.destroy());proof.addFooterBtn('Looks good, add to basket','tingle-btn tingle-btn--primary',()=>buy.submit());proof.open()}</script>`,
  }),
};
