import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/radio/radio.js";
import "@material/web/textfield/outlined-text-field.js";
import { html, LitElement } from "lit";
import { $, get, post } from "../kit/browser.js";

class LatticeShop extends LitElement {
  static properties = { products: {}, cart: {}, wood: {} };
  async connectedCallback() {
    super.connectedCallback();
    this.cart = await get(location.pathname === "/checkout" ? "/api/checkout" : "/api/cart");
    this.products = await get("/api/products");
  }
  get dialog() {
    return this.renderRoot.querySelector("md-dialog");
  }
  async add(id) {
    this.cart = await post("/api/cart/lines", { id, wood: this.wood });
    this.dialog.show();
  }
  view() {
    if (location.pathname === "/checkout" && this.cart.count)
      return html`<form method="post" action="/api/orders"><h1>Shipping</h1><md-outlined-text-field name="email" type="email" label="Email" required></md-outlined-text-field> <md-outlined-text-field name="address" label="Address" required></md-outlined-text-field><p><md-filled-button>Place order</md-filled-button></p></form>`;
    const p = this.products.find(({ id }) => location.pathname === `/kits/${id}`);
    if (!p)
      return this.products.map(
        (kit) =>
          html`<a href="/kits/${kit.id}" style="display:inline-block;margin:16px"><img src="/assets/photo.svg" alt="" width="220"><h3>${kit.name}</h3>$${kit.price}</a>`,
      );
    return html`<h1>${p.name}</h1><p>$${p.price}</p><div role="radiogroup" aria-label="Wood">${p.options.wood.map(
      (v) =>
        html`<p><label><md-radio name="wood" value=${v} @change=${() => {
          this.wood = v;
        }}></md-radio> ${v}</label></p>`,
    )}</div><md-filled-button ?disabled=${!this.wood} @click=${() => this.add(p.id)}>Add to cart</md-filled-button>`;
  }
  render() {
    if (!this.products) return html`<p>Loading…</p>`;
    return html`<header><a href="/">Lattice</a> <md-text-button @click=${() => this.dialog.show()}>Cart (${this.cart.count})</md-text-button></header><main style="padding:32px">${this.view()}</main><md-dialog><div slot="headline">Your cart</div><div slot="content">${this.cart.lines.map((l) => html`<p>${l.name} × ${l.quantity}</p>`)}</div><div slot="actions"><md-text-button @click=${() => this.dialog.close()}>Keep shopping</md-text-button>${this.cart.count ? html`<md-filled-button href="/checkout">Checkout</md-filled-button>` : ""}</div></md-dialog>`;
  }
}
customElements.define("lattice-shop", LatticeShop);
$("#app").append(new LatticeShop());
