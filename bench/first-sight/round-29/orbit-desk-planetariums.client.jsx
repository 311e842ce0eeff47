import { $, get, post } from "../kit/browser.js";
import "@material/web/button/filled-button.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/textfield/outlined-text-field.js";
import { css, html, LitElement } from "lit";

class OrbitShop extends LitElement {
  static properties = { products: {}, cart: {}, base: {} };
  static styles =
    css`:host{display:block;padding:24px 40px}nav,section{display:flex;gap:32px;margin-bottom:24px}img,md-outlined-text-field{display:block;margin-bottom:12px}`;
  async connectedCallback() {
    super.connectedCallback();
    [this.products, this.cart] = await Promise.all([
      get("/api/products"),
      get(location.pathname === "/checkout" ? "/api/checkout" : "/api/cart"),
    ]);
  }
  async add(id) {
    await post("/api/cart/items", { id, base: this.base });
    location.assign("/cart");
  }
  screen() {
    const item = this.products.find(({ id }) => location.pathname === `/detail/${id}`);
    if (item)
      return html`<img src="/assets/photo.svg" alt="" width="340"><h1>${item.name}</h1><p>$${item.price}.00</p><md-outlined-select label="Base" @change=${(
        event,
      ) => {
        this.base = event.target.value;
      }}>${item.options.base.map((value) => html`<md-select-option value=${value}><div slot="headline">${value}</div></md-select-option>`)}</md-outlined-select> <md-filled-button ?disabled=${!this.base} @click=${() => this.add(item.id)}>Add to cart</md-filled-button>`;
    if (location.pathname === "/")
      return html`<section>${this.products.map((product) => html`<a href="/detail/${product.id}"><img src="/assets/photo.svg" alt="" width="220">${product.name} $${product.price}.00</a>`)}</section>`;
    if (!this.cart.count) return html`<p>Your cart is empty.</p>`;
    if (location.pathname === "/checkout")
      return html`<h1>Checkout</h1>${["Email", "Full name", "Shipping address"].map((label) => html`<md-outlined-text-field label=${label}></md-outlined-text-field>`)}<md-filled-button @click=${() => post("/api/orders")}>Place order</md-filled-button>`;
    return html`<h1>Your cart</h1>${this.cart.lines.map((line) => html`<p>${line.name} × ${line.quantity}, $${line.price}.00</p>`)}<md-filled-button href="/checkout">Checkout</md-filled-button>`;
  }
  render() {
    return html`<nav><a href="/">Orbit Objects</a><a href="/cart">Cart (${this.cart?.count ?? 0})</a></nav>${this.cart && this.screen()}`;
  }
}
customElements.define("orbit-shop", OrbitShop);
$("#app").append(document.createElement("orbit-shop"));
