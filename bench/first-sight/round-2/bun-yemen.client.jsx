import { html, LitElement } from "lit";
import { $, post } from "../kit/browser.js";

function define(tag, properties, draw) {
  customElements.define(
    tag,
    class extends LitElement {
      static properties = properties;
      render() {
        return draw(this);
      }
    },
  );
}
async function add(button) {
  const options = $("store-options");
  options.missing = !options.value;
  if (options.missing) return;
  $("store-cart-summary").count = (
    await post("/store/v1/cart/item/add", { id: button.product, grind: options.value })
  ).count;
}
define(
  "store-cart-summary",
  { count: {} },
  (el) => html`<a href="/ar/cart" aria-label="السلة">🛍 <span>${el.count}</span></a>`,
);
define(
  "store-options",
  { values: { type: Array }, missing: {} },
  (el) =>
    html`<fieldset><legend>الطحنة *</legend>${el.values.map(
      (v) =>
        html`<label><input type="radio" name="grind" @change=${() => {
          el.value = v;
        }}>${v}</label>`,
    )}</fieldset>${el.missing ? html`<p>هذا الخيار مطلوب</p>` : ""}`,
);
define(
  "store-add-button",
  { product: {} },
  (el) => html`<button style="padding:12px 60px;margin-top:16px" @click=${() => add(el)}><slot></slot></button>`,
);
define(
  "store-button",
  { href: {} },
  (el) => html`<button style="padding:12px 60px" @click=${() => location.assign(el.href)}><slot></slot></button>`,
);
