import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import { html, LitElement } from "lit";
import { $, on, post } from "../kit/browser.js";

customElements.define(
  "product-tile",
  class extends LitElement {
    static properties = { name: {}, price: {}, url: {} };
    render() {
      return html`<a href=${this.url}><img src="/assets/photo.svg" alt="" width="220"><h3>${this.name}</h3></a>${this.price}`;
    }
  },
);
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  $("md-dialog").show();
});
on("click", "#stay", () => $("md-dialog").close());
