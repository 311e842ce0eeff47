import { html, LitElement } from "lit";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

customElements.define(
  "cart-drawer",
  class extends LitElement {
    static properties = { cart: {} };
    render() {
      return (
        this.cart &&
        html`<aside role="dialog" aria-label="Your cart" style="position:fixed;inset:0 0 0 62%;background:#fafafa;padding:32px;z-index:9"><button @click=${() => {
          this.cart = undefined;
        }}>Close</button>${this.cart.lines.map((l) => html`<p>${l.name} × ${l.quantity}</p>`)}<a href="/checkouts/cn/hWN4k2">Checkout • $${this.cart.total}</a></aside>`
      );
    }
  },
);
onAdd((cart) => {
  $("cart-drawer").cart = cart;
});
