import "notyf/notyf.min.css";
import { html, LitElement } from "lit";
import { Notyf } from "notyf";
import { $, post } from "../kit/browser.js";

const toasts = new Notyf({ duration: 4000 });
customElements.define(
  "salla-add-product-button",
  class extends LitElement {
    async add() {
      $("#total").textContent = (await post(`/store/v1/cart/item/${this.getAttribute("product-id")}/add`)).total;
      toasts.success("تمت إضافة المنتج بنجاح");
    }
    render() {
      return html`<button style="padding:12px 60px" @click=${this.add}><slot></slot></button>`;
    }
  },
);
