import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import "@material/web/textfield/outlined-text-field.js";
import { css, html, LitElement } from "lit";
import { $, get, post } from "../kit/browser.js";

class BenchShop extends LitElement {
  static properties = { parts: {}, cart: {}, paying: {} };
  static styles =
    css`:host{display:block;padding:24px}.card{display:inline-block;margin:16px}img{display:block;width:200px}`;
  async firstUpdated() {
    this.parts = await get("/data/parts");
    this.cart = await get("/data/cart");
  }
  get dialog() {
    return this.renderRoot.querySelector("md-dialog");
  }
  async add(id) {
    this.cart = await post("/data/cart/add", { id });
    this.dialog.show();
  }
  async checkout() {
    await get("/data/checkout");
    this.paying = true;
    this.dialog.close();
  }
  content() {
    if (this.paying)
      return html`<h1>Shipping</h1><form @submit=${(e) => {
        e.preventDefault();
        post("/data/order");
      }}>${["Email", "Name", "Address"].map((n) => html`<p><md-outlined-text-field required name=${n} label=${n}></md-outlined-text-field></p>`)}<md-filled-button>Place order</md-filled-button></form>`;
    const p = this.parts?.find((i) => location.pathname === `/part/${i.id}`);
    return p
      ? html`<h1>${p.name}</h1><img src="/assets/photo.svg" alt=""><p>$${p.price}.00</p><md-filled-button @click=${() => this.add(p.id)}>Add to cart</md-filled-button>`
      : this.parts?.map(
          (i) =>
            html`<a class="card" href="/part/${i.id}"><img src="/assets/photo.svg" alt="">${i.name} $${i.price}.00</a>`,
        );
  }
  render() {
    return html`<header><a href="/">Breakout Bench</a> <md-text-button @click=${() => this.dialog.show()}>Cart (${this.cart?.count})</md-text-button></header><main>${this.content()}</main><md-dialog><div slot="headline">Your cart</div><div slot="content">${this.cart?.lines.map((l) => html`<p>${l.name} × ${l.quantity}</p>`)}</div><div slot="actions"><md-text-button @click=${() => this.dialog.close()}>Keep browsing</md-text-button><md-filled-button ?disabled=${!this.cart?.count} @click=${this.checkout}>Checkout</md-filled-button></div></md-dialog>`;
  }
}
customElements.define("bench-shop", BenchShop);
$("#app").append(new BenchShop());
