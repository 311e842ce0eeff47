import "material-icons/iconfont/filled.css";
import "@material/web/all.js";
import { css, html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

class SonarStore extends LitElement {
  static properties = { devices: {}, cart: {} };
  static styles =
    css`:host{display:block;padding:24px 60px;font-family:sans-serif;--md-icon-font:"Material Icons"}nav{display:flex;justify-content:space-between}`;

  async firstUpdated() {
    [this.devices, this.cart] = await Promise.all([
      get("/v1/devices"),
      get(location.pathname === "/buyflow" ? "/v1/buyflow" : "/v1/cart"),
    ]);
  }

  async add(event) {
    event.preventDefault();
    this.cart = await post("/v1/cart/entries", event.target);
    this.renderRoot.querySelector("md-dialog").show();
  }

  device({ id, name, price, options }) {
    return html`<h1>${name}</h1><p>$${price}.00</p><form @submit=${this.add}><input type="hidden" name="id" value=${id}><md-outlined-select name="colour" label="Color" required>${options.colour.map((value) => html`<md-select-option value=${value}><div slot="headline">${value}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button><md-icon slot="icon">add_shopping_cart</md-icon>Add to cart</md-filled-button></p></form>
      <md-dialog><div slot="headline">Protect your device?</div><form slot="content" id="care" method="dialog">Two years of Sonar Care can be added at any time in the first 30 days for $19.00.</form><div slot="actions"><md-text-button form="care">No thanks</md-text-button></div></md-dialog>`;
  }

  view() {
    const { devices, cart } = this;
    const device = devices.find(({ id }) => location.pathname === `/device/${id}`);
    if (device) return this.device(device);
    if (location.pathname === "/")
      return html`<h1>Hear everything</h1><md-list>${devices.map(({ id, name, price }) => html`<md-list-item type="link" href="/device/${id}">${name}<span slot="end">$${price}</span></md-list-item>`)}</md-list>`;
    if (!cart.count) return html`<p>Your cart is empty</p>`;
    if (location.pathname === "/buyflow")
      return html`<h1>Shipping</h1>${["Name", "Address line 1", "City", "ZIP code", "Phone number"].map((label) => html`<p><md-outlined-text-field label=${label} required></md-outlined-text-field></p>`)}<md-filled-button @click=${() => post("/v1/buyflow")}>Confirm purchase</md-filled-button>`;
    return html`<h1>Cart</h1>${cart.lines.map((line) => html`<p>${line.name} (${line.variant}) Qty: ${line.quantity} $${line.price}.00</p>`)}<md-filled-button href="/buyflow">Guest checkout</md-filled-button>`;
  }

  render() {
    return html`<nav><a href="/">Sonar</a><md-icon-button href="/cart" aria-label="Cart"><md-icon>shopping_cart</md-icon></md-icon-button></nav>${this.cart ? this.view() : html`<md-circular-progress indeterminate></md-circular-progress>`}`;
  }
}
customElements.define("sonar-store", SonarStore);
