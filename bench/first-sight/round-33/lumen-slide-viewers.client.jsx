import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/textfield/outlined-text-field.js";
import { css, html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

const [, route, id] = location.pathname.split("/");

class LumenShop extends LitElement {
  static properties = { products: { state: true }, cart: { state: true } };
  static styles =
    css`:host{display:block;padding:24px 40px}nav,section{display:flex;flex-wrap:wrap;gap:32px;margin-bottom:24px}img{display:block}form{display:grid;gap:16px;max-width:360px}`;
  async connectedCallback() {
    super.connectedCallback();
    [this.products, this.cart] = await Promise.all([
      get("/data/products"),
      get(route === "checkout" ? "/data/checkout" : "/data/cart"),
    ]);
  }
  async add(event) {
    event.preventDefault();
    this.cart = await post("/data/cart/items", { id, format: new FormData(event.target).get("format") });
    this.renderRoot.querySelector("md-dialog").show();
  }
  order(event) {
    event.preventDefault();
    post("/data/orders");
  }
  view() {
    const p = this.products.find((each) => each.id === id);
    if (p)
      return html`<section><img src="/assets/photo.svg" width="340" alt=${p.name}><form @submit=${this.add}><h1>${p.name}</h1><b>$${p.price}.00</b><md-outlined-select name="format" label="Film format" required>${p.options.format.map((v) => html`<md-select-option value=${v}><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><md-filled-button>Add to cart</md-filled-button></form></section><md-dialog><div slot="headline">Added to cart</div><div slot="actions"><md-text-button href="/">Keep browsing</md-text-button><md-text-button href="/cart">View cart</md-text-button></div></md-dialog>`;
    if (route === "checkout" && this.cart.count)
      return html`<h1>Shipping address</h1><form @submit=${this.order}>${["Email", "Name", "Address", "ZIP code"].map((l) => html`<md-outlined-text-field label=${l} required></md-outlined-text-field>`)}<md-filled-button>Place order</md-filled-button></form>`;
    if (route === "cart")
      return html`<h1>Your cart</h1>${this.cart.lines.map((l) => html`<p>${l.name} × ${l.quantity}, $${l.price}.00</p>`)}${this.cart.count ? html`<md-filled-button href="/checkout">Checkout</md-filled-button>` : "Your cart is empty."}`;
    return html`<section>${this.products.map((item) => html`<a class="item" href="/detail/${item.id}"><img src="/assets/photo.svg" width="220" alt="">${item.name} $${item.price}.00</a>`)}</section>`;
  }
  render() {
    return html`<nav><a href="/">Lumen Viewers</a><a href="/cart">Cart (${this.cart?.count ?? 0})</a></nav>${this.cart ? this.view() : "Loading…"}`;
  }
}

customElements.define("lumen-shop", LumenShop);
document.getElementById("app").append(new LumenShop());
