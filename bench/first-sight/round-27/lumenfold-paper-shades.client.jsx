import { $, get, post } from "../kit/browser.js";
import "@material/web/button/filled-button.js";
import "@material/web/button/text-button.js";
import "@material/web/dialog/dialog.js";
import { html, LitElement } from "lit";

class ShopApp extends LitElement {
  static properties = { products: {}, cart: {}, session: {}, order: {} };

  async connectedCallback() {
    super.connectedCallback();
    [this.products, this.cart] = await Promise.all([get("/data/products"), get("/data/cart")]);
    if (location.pathname === "/checkout") this.session = await get("/data/checkout");
  }

  showCart() {
    this.renderRoot.querySelector("md-dialog").show();
  }

  async add(id) {
    this.cart = await post("/data/cart/items", { id });
    this.showCart();
  }

  async pay(event) {
    event.preventDefault();
    this.order = await post("/data/orders");
  }

  view() {
    if (this.order) return html`<h1>Thank you. Order #${this.order.number}</h1>`;
    if (location.pathname === "/checkout")
      return this.session?.count
        ? html`<form @submit=${this.pay}><h1>Checkout</h1>${["Email", "Name", "Address", "City"].map((label) => html`<p><label>${label} <input name=${label.toLowerCase()} required></label></p>`)}<button>Place order</button></form>`
        : "";
    const product = this.products.find(({ id }) => location.pathname === `/detail/${id}`);
    if (product)
      return html`<img src="/assets/photo.svg" alt="" width="300"><h1>${product.name}</h1><p>$${product.price}.00</p><md-filled-button @click=${() => this.add(product.id)}>Add to cart</md-filled-button>`;
    return this.products.map(
      ({ id, name, price }) =>
        html`<article style="display:inline-block;margin:16px"><a href="/detail/${id}"><img src="/assets/photo.svg" alt="" width="200"><h3>${name}</h3></a>$${price}.00</article>`,
    );
  }

  render() {
    if (!this.cart) return html`Loading…`;
    return html`<header style="padding:16px"><a href="/">Lumenfold</a> <md-text-button @click=${this.showCart}>Cart (${this.cart.count})</md-text-button></header><main style="padding:16px">${this.view()}</main><md-dialog><div slot="headline">Your cart</div><div slot="content">${this.cart.lines.map((line) => html`<p>${line.name} × ${line.quantity}</p>`)}Total: $${this.cart.total}.00</div><div slot="actions"><md-text-button @click=${(event) => event.target.closest("md-dialog").close()}>Keep shopping</md-text-button>${this.cart.count ? html`<md-filled-button href="/checkout">Checkout</md-filled-button>` : ""}</div></md-dialog>`;
  }
}

customElements.define("shop-app", ShopApp);
$("#app").append(new ShopApp());
