import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/textfield/outlined-text-field.js";
import { html, LitElement } from "lit";
import { $, get, post } from "../kit/browser.js";

const [, view, id] = location.pathname.split("/");

class ShopApp extends LitElement {
  static properties = { products: { state: true }, cart: { state: true } };
  async firstUpdated() {
    [this.products, this.cart] = await Promise.all([
      get("/api/products"),
      get(view === "checkout" ? "/api/checkout" : "/api/cart"),
    ]);
  }
  showCart() {
    this.renderRoot.querySelector("md-dialog").show();
  }
  async add(event) {
    event.preventDefault();
    this.cart = await post("/api/cart/items", event.target);
    this.showCart();
  }
  main() {
    if (view === "checkout" && this.cart.count)
      return html`<h1>Checkout</h1><form method="post" action="/api/orders">${["Email", "Full name", "Address", "Postal code"].map((label) => html`<p><md-outlined-text-field required name=${label} label=${label}></md-outlined-text-field></p>`)}<md-filled-button>Place order</md-filled-button></form>`;
    const p = this.products.find((each) => each.id === id);
    if (!p)
      return this.products.map(
        (x) =>
          html`<a style="display:inline-block;margin:12px" href="/detail/${x.id}"><img src="/assets/photo.svg" alt="" width="220" height="220"><h3>${x.name}</h3>$${x.price}.00</a>`,
      );
    return html`<h1>${p.name}</h1><img src="/assets/photo.svg" alt="" width="220" height="220"><p>$${p.price}.00</p><form @submit=${this.add}><input type="hidden" name="id" value=${p.id}><md-outlined-select required name="latitude" label="Latitude">${p.options.latitude.map((v) => html`<md-select-option value=${v}><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select> <md-filled-button>Add to cart</md-filled-button></form>`;
  }
  render() {
    if (!this.cart) return html`Loading…`;
    return html`<header><a href="/">Parallax Works</a> <md-text-button @click=${this.showCart}>Cart (${this.cart.count})</md-text-button></header><main>${this.main()}</main><md-dialog><div slot="headline">Your cart</div><form id="cart" slot="content" method="dialog">${this.cart.lines.map((l) => html`<p>${l.quantity} × ${l.name}</p>`)}</form><div slot="actions"><md-text-button form="cart">Keep browsing</md-text-button><md-text-button href="/checkout">Checkout</md-text-button></div></md-dialog>`;
  }
}
customElements.define("shop-app", ShopApp);
$("#app").append(new ShopApp());
