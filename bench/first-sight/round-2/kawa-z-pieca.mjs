// Alpine in Polish: a subscription is chosen by default, with a one-off beside it, and the drawer slides in.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Zakup jednorazowy",
    "label:has-text('Ziarna')",
    "text=Do koszyka",
    "aside >> text=Do kasy",
    see("[name=street]"),
  ],
  products: catalog(
    { etiopia: ["Etiopia Guji 250 g", 54], brazylia: ["Brazylia Cerrado 250 g", 42] },
    { options: { mielenie: ["Ziarna", "Kawiarka", "Przelew"] } },
  ),
  routes: storefront({
    name: "Kawa z Pieca",
    locale: "pl-PL",
    currency: "PLN",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    structured: true,
    paths: { list: "/kawy", product: "/kawy/:id", cart: "/koszyk", checkout: "/zamowienie" },
    css: "[x-cloak]{display:none}.tile{display:inline-block;border:1px solid #aaa;padding:10px;margin:4px}.tile:has(:checked){background:#fd9}.drawer{position:fixed;inset:0 0 0 auto;width:380px;background:#fff;padding:24px;box-shadow:0 0 30px #0006}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label><input type="radio" name="plan" value="sub" x-model="plan"> Subskrypcja −10%</label><br><label><input type="radio" name="plan" value="raz" x-model="plan"> Zakup jednorazowy</label></p><select x-show="plan=='sub'" aria-label="Częstotliwość"><option>co 2 tygodnie<option>co miesiąc</select><fieldset><legend>Mielenie</legend>${each(p.options.mielenie, (v) => `<label class="tile"><input class="sr-only" type="radio" name="mielenie" value="${v}" required>${v}</label>`)}</fieldset><p><button x-text="plan=='sub'?'Subskrybuj':'Do koszyka'"></button></p>`,
        `x-data="{plan:'sub'}" @submit.prevent="fetch($el.action,{method:'POST',body:new FormData($el)}).then(r=>r.text()).then(h=>$dispatch('cart',h))"`,
      ),
    added: (s) => `${s.lines()}<a href="/zamowienie">Do kasy</a>`,
    end: () =>
      `<div x-data="{html:''}" @cart.window="html=$event.detail"><aside class="drawer" x-cloak x-show="html" x-transition><button @click="html=''" aria-label="Zamknij">✕</button><h2>Twój koszyk</h2><div x-html="html"></div></aside></div>`,
  }),
};
