import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/textfield/outlined-text-field.js";
import { css, html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

class QuillonShop extends LitElement {
  static properties = { rolls: { state: true }, cart: { state: true } };
  static styles =
    css`:host{display:block;padding:32px}nav{display:flex;justify-content:space-between}.tile{display:inline-block;margin:24px}`;
  async firstUpdated() {
    this.rolls = await get("/data/rolls");
    this.cart = await get(location.pathname === "/checkout" ? "/data/checkout" : "/data/cart");
  }
  async add(id) {
    this.cart = await post("/data/cart/put", { id });
    this.renderRoot.querySelector("md-dialog").show();
  }
  view() {
    const path = location.pathname;
    const roll = this.rolls.find((r) => path === `/detail/${r.id}`);
    if (roll)
      return html`<h1>${roll.name}</h1><img src="/assets/photo.svg" width="320" alt=""><p>$${roll.price}.00</p><md-filled-button @click=${() => this.add(roll.id)}>Add to cart</md-filled-button>`;
    if (path !== "/cart" && path !== "/checkout")
      return this.rolls.map(
        (r) =>
          html`<a class="tile" href="/detail/${r.id}"><img src="/assets/photo.svg" width="240" alt=""><h3>${r.name}</h3>$${r.price}.00</a>`,
      );
    if (!this.cart.count) return html`<p>Your cart is empty.</p>`;
    if (path === "/cart")
      return html`<h1>Your cart</h1>${this.cart.lines.map((l) => html`<p>${l.name}, quantity ${l.quantity}</p>`)}<md-filled-button href="/checkout">Checkout</md-filled-button>`;
    return html`<h1>Checkout</h1>${["Email", "Address", "City", "Zip code"].map((f) => html`<p><md-outlined-text-field label=${f} required></md-outlined-text-field></p>`)}<md-filled-button @click=${() => post("/data/submit")}>Place order</md-filled-button>`;
  }
  render() {
    return html`<nav><a href="/">QUILLON</a><a href="/cart">Cart: ${this.cart?.count}</a></nav>${this.cart && this.view()}<md-dialog><div slot="headline">Added to cart</div><div slot="actions"><md-text-button href="/">Keep shopping</md-text-button><md-text-button href="/cart">View cart</md-text-button></div></md-dialog>`;
  }
}
customElements.define("quillon-shop", QuillonShop);
