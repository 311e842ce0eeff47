// Hebrew, with a Micromodal newsletter on the product page, a required engraving and a paid extra that is optional.
import { APP, catalog, fill, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

const options = { length: ["40 ס״מ", "45 ס״מ"], engraving: [] };
export default {
  expected: "works",
  solution: [
    "article a",
    ".modal__close",
    pick("select", options.length[0]),
    fill("[name=engraving]", "אור"),
    "text=הוספה לסל",
    "text=מעבר לתשלום",
    see("text=פרטי משלוח"),
  ],
  products: [
    ...catalog({ "name-necklace": ["שרשרת שם מכסף", 249], "disc-necklace": ["שרשרת מטבע עם חריטה", 289] }, { options }),
    ...catalog({ box: ["אריזת מתנה", 15] }, { extra: true }),
  ],
  routes: storefront({
    name: "הצורף",
    locale: "he-IL",
    currency: "ILS",
    head: APP,
    structured: true,
    css: ".modal{display:none}.modal.is-open{display:block}.modal__overlay{position:fixed;inset:0;background:#0009;display:grid;place-items:center}.modal__container{background:#fff;padding:32px}.modal__close:before{content:'✕'}",
    buy: (p, s) =>
      `${s.addForm(p, `<p><label>אורך <select name="length" required><option value="">בחרו אפשרות</option>${optionTags(options.length)}</select></label></p><p><label>טקסט לחריטה * <input name="engraving" maxlength="12" required></label></p><p><label><input type="checkbox" name="box"> אריזת מתנה (+15 ₪)</label></p><button>הוספה לסל</button>`)}<div class="modal" id="club" aria-hidden="true"><div class="modal__overlay" tabindex="-1" data-micromodal-close><div class="modal__container" role="dialog" aria-modal="true"><button class="modal__close" aria-label="Close modal" data-micromodal-close></button><h2>10% הנחה למצטרפים למועדון</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="אימייל"><button>הצטרפות</button></form></div></div></div>`,
    routes: (s) => ({
      "POST /cart/add": (visit) => {
        if (!visit.data.box) return s.add(visit);
        if (s.shop.add(visit.data.id, visit.data)) s.shop.add("box");
        return redirect("/cart");
      },
    }),
  }),
};
