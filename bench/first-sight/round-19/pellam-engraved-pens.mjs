// Personalised gifts: a required engraving, a Choices select and a gift-box offer in a Tingle modal.
import { catalog, fill, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".gift a",
    fill("#engraving", "A. Reed"),
    ".choices",
    ".choices__item--choice[data-value=Script]",
    "text=Personalise & add",
    "text=No thanks",
    "text=Checkout securely",
    see("[name=street]"),
  ],
  products: [
    ...catalog(
      { rollerball: ["Brass Rollerball", 39], pencil: ["Walnut Clutch Pencil", 31] },
      { options: { engraving: [], lettering: ["Script", "Block"] } },
    ),
    { id: "box", name: "Gift box", price: 5, extra: true },
  ],
  routes: storefront({
    name: "Pellam & Daughter",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/gifts", product: "/gifts/:id", add: "/basket/items", cart: "/basket" },
    words: { cart: "Basket", checkout: "Checkout securely" },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      stylesheet("tingle.js/dist/tingle.min.css") +
      script("tingle.js/dist/tingle.min.js"),
    card: (p, s) =>
      `<figure class="gift">${picture(p)}<figcaption><a href="${s.link(p)}">${p.name}</a> ${s.price(p.price)}</figcaption></figure>`,
    added: () => ({ ok: true }),
    buy: (p, s) =>
      `${s.addForm(p, `<p><label for="engraving">Name to engrave (up to 20 characters) *</label><input id="engraving" name="engraving" maxlength="20" required></p><label for="lettering">Lettering *</label><select id="lettering" name="lettering"><option value="">Please select</option>${optionTags(p.options.lettering)}</select><p id="why" role="alert"></p><button>Personalise &amp; add to basket</button>`)}<script>new Choices('#lettering',{searchEnabled:false});const send=body=>fetch('/basket/items',{method:'POST',body});buy.onsubmit=async e=>{e.preventDefault();const r=await send(new FormData(buy));if(!r.ok){why.textContent=await r.text();return}const m=new tingle.modal({footer:true});m.setContent('<h2>Added to your basket</h2><p>Make it special with a gift box for £5.</p>');m.addFooterBtn('Add gift box','tingle-btn tingle-btn--primary',()=>send(new URLSearchParams({id:'box'})).then(()=>location='/basket'));m.addFooterBtn('No thanks','tingle-btn tingle-btn--default',()=>location='/basket');m.open()}</script>`,
  }),
};
