// Alpine swatches that fill a hidden field, and a delivery choice in the cart.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".swatch", "#buy button", "text=Paczkomat", "main form button", see("#f-street")],
  products: catalog(
    { filc: ["Kapcie filcowe", 79], skora: ["Bambosze skórzane", 129] },
    { options: { rozmiar: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Kapcie z Podhala",
    locale: "pl-PL",
    currency: "PLN",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    paths: { cart: "/koszyk", checkout: "/zamowienie" },
    css: ".swatch{display:inline-block;border:1px solid #aaa;padding:8px 14px;cursor:pointer}.on{background:#222;color:#fff}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="rozmiar" :value="size"><p>Rozmiar: ${each(p.options.rozmiar, (v) => `<span class="swatch" :class="{on:size==='${v}'}" @click="size='${v}'">${v}</span>`)}</p><button :disabled="!size">Do koszyka</button>`,
        `x-data="{size:''}"`,
      ),
    cart: (s) =>
      `${s.lines()}<form action="/zamowienie"><h2>Sposób dostawy</h2>${each(["Paczkomat", "Kurier"], (v) => `<p><label><input type="radio" name="dostawa" value="${v}" required> ${v}</label></p>`)}<button>Dalej</button></form>`,
  }),
};
