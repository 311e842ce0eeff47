// The size is posted under a name that the server no longer reads.
import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "add",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    pick("[name=class_id]", "M"),
    "#buy button",
    see("[role=alert]"),
  ],
  products: catalog({ 1341: ["杉下駄", 5500], 1342: ["右近下駄", 6600] }, { options: { size: ["M", "L"] } }),
  routes: storefront({
    name: "日田下駄",
    locale: "ja-JP",
    currency: "JPY",
    buy: (p, s) =>
      s.addForm(p, `<label>サイズ <select name="class_id">${optionTags(p.options.size)}</select></label>${submit(s)}`),
  }),
};
