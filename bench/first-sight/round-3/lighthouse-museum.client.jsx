import { html, LitElement } from "lit";
import { get, post } from "../kit/browser.js";

class ShopWidget extends LitElement {
  static properties = { all: {}, bag: {}, hash: {} };
  async connectedCallback() {
    super.connectedCallback();
    this.hash = location.hash;
    addEventListener("hashchange", () => {
      this.hash = location.hash;
    });
    [this.all, this.bag] = await Promise.all([get("/widget/catalog"), get("/widget/bag")]);
  }
  async add(id) {
    this.bag = await post("/widget/bag/add", { id });
    location.hash = "!/~/bag";
  }
  async checkout() {
    await get("/widget/checkout");
    location.hash = "!/~/details";
  }
  view() {
    const p = this.all.find((x) => this.hash === `#!/p/${x.id}`);
    const lines = this.bag.lines.map(
      (l) => html`<div>${l.name} <span>Qty: ${l.quantity}</span> <b>$${l.price}.00</b></div>`,
    );
    if (p)
      return html`<img src="/assets/photo.svg" width="320"><h2>${p.name}</h2><p>$${p.price}.00</p><p>In stock</p><button @click=${() => this.add(p.id)}>Add to Bag</button>`;
    if (this.hash === "#!/~/details")
      return html`${lines}<h2>Shipping & delivery</h2><label>Email <input id="ec-email" type="email"></label><label>Full name <input autocomplete="name"></label><label>Address <input autocomplete="street-address"></label><button>Continue</button>`;
    if (this.hash === "#!/~/bag")
      return html`<h2>Shopping bag</h2>${this.bag.count ? html`${lines}<button @click=${this.checkout}>Checkout</button>` : "Your bag is empty"}`;
    return this.all.map(
      (x) =>
        html`<a href="#!/p/${x.id}" style="display:inline-block;margin:12px"><img src="/assets/photo.svg" width="200"><div>${x.name}</div>$${x.price}.00</a>`,
    );
  }
  render() {
    return this.bag
      ? html`${this.view()}<p><a href="#!/">Store</a> <a href="#!/~/bag">Shopping Bag (${this.bag.count})</a></p>`
      : html`Loading…`;
  }
}
customElements.define("shop-widget", ShopWidget);
