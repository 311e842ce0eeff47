import { html, LitElement } from "lit";
import { $, get, post } from "../kit/browser.js";
import "@material/web/button/filled-button.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/textfield/outlined-text-field.js";

class RuleShop extends LitElement {
  static properties = { products: { state: true }, cart: { state: true }, problem: { state: true } };

  async connectedCallback() {
    super.connectedCallback();
    [this.products, this.cart] = await Promise.all([
      get("/api/products"),
      get(location.pathname === "/checkout" ? "/api/checkout" : "/api/cart"),
    ]);
  }

  async add(id) {
    const scale = this.renderRoot.querySelector("md-outlined-select").value;
    this.problem = !scale;
    if (!scale) return;
    await post("/api/cart/lines", { id, scale });
    location.assign("/cart");
  }

  view() {
    const [, section, id] = location.pathname.split("/");
    const product = this.products.find((each) => each.id === id);
    if (product)
      return html`<img src="/assets/photo.svg" alt="" width="240"><h1>${product.name}</h1><p>$${product.price}</p><md-outlined-select label="Scale" required ?error=${this.problem} error-text="Choose a scale">${product.options.scale.map((value) => html`<md-select-option value=${value}><div slot="headline">${value}</div></md-select-option>`)}</md-outlined-select> <md-filled-button @click=${() => this.add(id)}>Add to cart</md-filled-button>`;
    if (section && !this.cart.count) return html`<p>Your cart is empty.</p>`;
    if (section === "cart")
      return html`<h1>Cart</h1>${this.cart.lines.map((line) => html`<p>${line.name}, ${line.variant} × ${line.quantity}</p>`)}<md-filled-button href="/checkout">Checkout</md-filled-button>`;
    if (section === "checkout")
      return html`<h1>Shipping</h1>${["Email", "Name", "Address"].map((label) => html`<p><md-outlined-text-field name=${label.toLowerCase()} label=${label}></md-outlined-text-field></p>`)}<md-filled-button @click=${() => post("/api/orders")}>Place order</md-filled-button>`;
    return html`<h1>Measure twice</h1>${this.products.map((each) => html`<a href="/tools/${each.id}" style="display:inline-block;margin:16px"><img src="/assets/photo.svg" alt="" width="220"><h3>${each.name}</h3>$${each.price}</a>`)}`;
  }

  render() {
    return (
      this.cart &&
      html`<main style="padding:24px"><nav><a href="/">Vernier Rules</a> · <a href="/cart">Cart (${this.cart.count})</a></nav>${this.view()}</main>`
    );
  }
}
customElements.define("rule-shop", RuleShop);
$("#app").append(new RuleShop());
