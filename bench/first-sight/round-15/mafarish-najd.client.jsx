import "toastify-js/src/toastify.css";
import { html, LitElement } from "lit";
import Toastify from "toastify-js";
import { $, post } from "../kit/browser.js";

class AddButton extends LitElement {
  static properties = { product: {}, busy: { state: true } };
  async add() {
    this.busy = true;
    const { data } = await post("/store/v1/cart/latest/item/add", { id: this.product });
    this.busy = false;
    $(".s-cart-summary-count").textContent = data.count;
    Toastify({ text: "تمت إضافة المنتج بنجاح", gravity: "bottom" }).showToast();
  }
  render() {
    return html`<button style="padding:14px 80px" ?disabled=${this.busy} @click=${this.add}>إضافة للسلة</button>`;
  }
}
customElements.define("store-add-button", AddButton);
