import { catalog, fill, optionTags, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { oval: ["Oval Stable Plate", 24], bridle: ["Bridle Tag", 9], oak: ["Oak Door Plaque", 38] },
    { options: { lettering: ["Roman", "Script"], engraving: [] } },
  ),
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('Roman')",
    fill("#engraving", "Biscuit"),
    "#buy button",
    ".tingle-btn--primary",
    "text=Secure checkout",
  ],
  routes: storefront({
    name: "Wrenfield Engraving",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { cart: "Bag", checkout: "Secure checkout" },
    head:
      stylesheet("tingle.js/dist/tingle.min.css") +
      script("tingle.js/dist/tingle.min.js") +
      stylesheet("slim-select/dist/slimselect.css") +
      script("slim-select/dist/slimselect.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="lettering">Lettering</label><select id="lettering" name="lettering"><option data-placeholder="true" value="">Select a style</option>${optionTags(p.options.lettering)}</select><p><label for="engraving">Horse's name *</label><br><input id="engraving" name="engraving" maxlength="20" required></p><button>Add to bag</button>`)}<script>new SlimSelect({select:"#lettering",settings:{showSearch:false}});buy.onsubmit=function(e){e.preventDefault();var m=new tingle.modal({footer:true});m.setContent("<h2>Please check your spelling</h2><p id=proof></p>");proof.textContent=engraving.value;m.addFooterBtn("Edit","tingle-btn",function(){m.close()});m.addFooterBtn("Looks good, add to bag","tingle-btn tingle-btn--primary",function(){buy.submit()});m.open()}</script>`,
  }),
};
