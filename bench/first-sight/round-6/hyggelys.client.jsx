import { html, LitElement } from "lit";
import { post } from "../kit/browser.js";

customElements.define(
  "buy-box",
  class extends LitElement {
    static properties = { sku: {}, cart: { state: true } };
    async add() {
      this.cart = await post("/cart/add", { id: this.sku });
    }
    render() {
      return html`<button @click=${this.add}>Læg i kurv</button>${this.cart && html`<p role="status">${this.cart.count} vare i kurven. <a href="/kasse">Gå til kassen</a></p>`}`;
    }
  },
);
