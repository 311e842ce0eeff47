import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/textfield/outlined-text-field.js";
import { html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

class KitShop extends LitElement {
  static properties = { kits: {}, cart: {}, hash: {}, placed: {} };

  async connectedCallback() {
    super.connectedCallback();
    const route = async () => {
      this.cart = await get(location.hash === "#/checkout" ? "/v1/checkout" : "/v1/cart");
      this.hash = location.hash;
    };
    addEventListener("hashchange", route);
    await route();
    this.kits = await get("/v1/kits");
  }

  get dialog() {
    return this.renderRoot.querySelector("md-dialog");
  }

  async add(id) {
    this.cart = await post("/v1/cart/lines", { id });
    this.dialog.show();
  }

  async order() {
    this.placed = await post("/v1/orders");
  }

  view() {
    if (this.placed) return html`<h1>Order ${this.placed.number} is in</h1>`;
    if (this.hash === "#/checkout" && this.cart.count)
      return html`<h1>Checkout</h1>${["Email", "Full name", "Street address", "ZIP code"].map((label) => html`<p><md-outlined-text-field label=${label} required></md-outlined-text-field></p>`)}<p>Total $${this.cart.total}</p><md-filled-button @click=${this.order}>Place order</md-filled-button>`;
    const kit = this.kits.find((k) => this.hash === `#/kit/${k.id}`);
    if (kit)
      return html`<img src="/assets/photo.svg" alt="" width="300"><h1>${kit.name}</h1><p>$${kit.price}.00</p><md-filled-button @click=${() => this.add(kit.id)}>Add to cart</md-filled-button>`;
    return html`<h1>Learn to solder</h1>${this.kits.map((k) => html`<a class="kit" style="display:inline-block;margin:12px" href="#/kit/${k.id}"><img src="/assets/photo.svg" alt="" width="200"><h3>${k.name}</h3>$${k.price}.00</a>`)}`;
  }

  render() {
    if (!this.kits) return html`<p>Loading…</p>`;
    return html`<header style="padding:16px"><a href="#/">Solder Sprout</a> <md-text-button @click=${() => this.dialog.show()}>Cart (${this.cart.count})</md-text-button></header><main style="padding:24px">${this.view()}</main>
      <md-dialog><div slot="headline">Your cart</div><div slot="content">${this.cart.lines.map((l) => html`<p>${l.name} × ${l.quantity}</p>`)}</div><div slot="actions"><md-text-button @click=${() => this.dialog.close()}>Keep browsing</md-text-button><md-filled-button ?disabled=${!this.cart.count} @click=${() => {
        this.dialog.close();
        location.hash = "/checkout";
      }}>Checkout</md-filled-button></div></md-dialog>`;
  }
}
customElements.define("kit-shop", KitShop);
