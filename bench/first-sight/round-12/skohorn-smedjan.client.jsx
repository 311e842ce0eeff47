import { html, LitElement } from "lit";
import { $, post } from "../kit/browser.js";

customElements.define(
  "buy-box",
  class extends LitElement {
    static properties = { sku: {}, done: { state: true } };
    async add() {
      $("#count").textContent = (await post("/cart/add", { id: this.sku })).count;
      this.done = true;
    }
    render() {
      return html`<button @click=${this.add}>Lägg till</button>${this.done ? html`<p role="status">Tillagd! <a href="/cart">Visa varukorg</a></p>` : ""}`;
    }
  },
);
