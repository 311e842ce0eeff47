import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/textfield/outlined-text-field.js";
import { html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

class SextantShop extends LitElement {
  static properties = { charts: {}, cart: {}, paying: {} };

  async firstUpdated() {
    this.cart = await get("/data/cart");
    this.charts = await get("/data/charts");
    if (location.pathname === "/checkout") this.paying = (await get("/data/checkout")).count > 0;
  }

  get dialog() {
    return this.renderRoot.querySelector("md-dialog");
  }

  async add(id) {
    const field = this.renderRoot.querySelector("#dedication");
    if (!field.reportValidity()) return;
    this.cart = await post("/data/cart/add", { id, dedication: field.value });
    this.dialog.show();
  }

  content() {
    if (this.paying)
      return html`<h1>Checkout</h1><md-outlined-text-field name="email" type="email" label="Email"></md-outlined-text-field> <md-outlined-text-field name="street" label="Street address"></md-outlined-text-field> <md-outlined-text-field name="postal" label="Postal code"></md-outlined-text-field> <md-filled-button>Continue to payment</md-filled-button>`;
    const chart = this.charts?.find((c) => location.pathname === `/charts/${c.id}`);
    if (chart)
      return html`<h1>${chart.name}</h1><img src="/assets/photo.svg" alt="" width="300"><p>$${chart.price}.00</p><md-outlined-text-field id="dedication" label="Dedication" required></md-outlined-text-field> <md-filled-button @click=${() => this.add(chart.id)}>Add to cart</md-filled-button>`;
    return this.charts?.map(
      (c) =>
        html`<a class="chart" style="display:inline-block;margin:16px" href="/charts/${c.id}"><img src="/assets/photo.svg" alt="" width="240"><br>${c.name} · $${c.price}.00</a>`,
    );
  }

  render() {
    return html`<nav style="padding:20px"><a href="/">Sextant</a> <md-text-button @click=${() => this.dialog.show()}>Cart (${this.cart?.count ?? 0})</md-text-button></nav><main style="padding:20px">${this.content()}</main><md-dialog><div slot="headline">Your cart</div><div slot="content">${this.cart?.lines.map((l) => html`<p>${l.quantity} × ${l.name}</p>`)}</div><div slot="actions"><md-text-button @click=${() => this.dialog.close()}>Keep browsing</md-text-button><md-filled-button href="/checkout">Checkout</md-filled-button></div></md-dialog>`;
  }
}
customElements.define("sextant-shop", SextantShop);
