import { $, post } from "../kit/browser.js";
import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import { html, LitElement } from "lit";

class BuyBox extends LitElement {
  static properties = { sku: {} };
  get dialog() {
    return this.renderRoot.querySelector("md-dialog");
  }
  async add() {
    $("#count").textContent = (await post("/cart/add", { id: this.sku })).count;
    this.dialog.show();
  }
  render() {
    return html`<p>Ships in two days</p><md-filled-button @click=${this.add}>Add to cart</md-filled-button><md-dialog><div slot="headline">Added to your cart</div><div slot="actions"><md-text-button @click=${() => this.dialog.close()}>Keep shopping</md-text-button><md-text-button @click=${() => location.assign("/cart")}>Review cart</md-text-button></div></md-dialog>`;
  }
}
customElements.define("buy-box", BuyBox);
