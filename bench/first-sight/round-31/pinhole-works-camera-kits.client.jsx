import "@material/web/button/filled-button.js";
import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import "@material/web/textfield/outlined-text-field.js";
import { css, html, LitElement } from "lit";
import { until } from "lit/directives/until.js";
import { $, get, post } from "../kit/browser.js";

class PinholeShop extends LitElement {
  static styles =
    css`nav,section{display:flex;gap:32px;padding:20px 40px;flex-wrap:wrap}img{display:block;width:220px}md-outlined-text-field{display:flex;margin:12px 0}`;
  async add(event, id) {
    event.preventDefault();
    await post("/api/cart/items", { id, aperture: new FormData(event.target).get("aperture") });
    location.assign("/cart");
  }
  async screen() {
    const [, section, id] = location.pathname.split("/");
    if (section === "kits") {
      const kit = await get(`/api/products/${id}`);
      return html`<img src="/assets/photo.svg" alt=""><form @submit=${(event) => this.add(event, id)}><h1>${kit.name}</h1><p>$${kit.price}.00</p><md-outlined-select name="aperture" label="Aperture" required>${kit.options.aperture.map((value) => html`<md-select-option value=${value}><div slot="headline">${value}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button>Add to cart</md-filled-button></p></form>`;
    }
    if (section === "cart") {
      const cart = await get("/api/cart");
      return cart.count
        ? html`<div><h1>Your cart</h1>${cart.lines.map((line) => html`<p>${line.name} × ${line.quantity}</p>`)}<p>Total $${cart.total}.00</p><md-filled-button href="/checkout">Check out</md-filled-button></div>`
        : html`<p>Your cart is empty.</p>`;
    }
    if (section === "checkout" && (await get("/api/checkout")).count)
      return html`<form method="post" action="/api/orders"><h1>Shipping</h1>${["Email", "Name", "Address"].map((label) => html`<md-outlined-text-field required label=${label} name=${label.toLowerCase()}></md-outlined-text-field>`)}<md-filled-button>Place order</md-filled-button></form>`;
    return (await get("/api/products")).map(
      (kit) =>
        html`<a href="/kits/${kit.id}"><img src="/assets/photo.svg" alt="">${kit.name}<p>$${kit.price}.00</p></a>`,
    );
  }
  render() {
    return html`<nav><a href="/">Pinhole Works</a><a href="/cart">Cart</a></nav><section>${until(this.screen(), "Loading…")}</section>`;
  }
}
customElements.define("pinhole-shop", PinholeShop);
$("#app").append(new PinholeShop());
