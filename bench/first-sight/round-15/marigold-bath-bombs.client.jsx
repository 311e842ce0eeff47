import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import Modal from "react-modal";
import Select from "react-select";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");
const Items = ({ cart }) =>
  cart?.count ? (
    cart.lines.map((l) => (
      <p key={l.id + l.variant}>
        {l.name} · {l.variant} · Qty {l.quantity} · ${l.price}.00
      </p>
    ))
  ) : (
    <p>Cart is empty</p>
  );

function Checkout() {
  const [checkout] = useJson("/_api/ecom/checkouts/current");
  return checkout?.count ? (
    <form method="post" action="/_api/ecom/create-order">
      <h2>Customer details</h2>
      <label>
        Email * <input name="email" required />
      </label>
      <h2>Delivery details</h2>
      <label>
        Address * <input name="addressLine" required />
      </label>
      <Items cart={checkout} />
      <button type="submit">Place Order &amp; Pay</button>
    </form>
  ) : null;
}
function Site() {
  const [products = []] = useJson("/_api/stores/products");
  const [cart, setCart] = useJson("/_api/ecom/current-cart");
  const [scent, setScent] = useState();
  const [missing, setMissing] = useState(false);
  const [open, setOpen] = useState(false);
  const [, section, slug] = location.pathname.split("/");
  const p = products.find(({ id }) => id === slug);
  const add = () =>
    scent
      ? post("/_api/ecom/current-cart/add-to-cart", { id: p.id, scent })
          .then(setCart)
          .then(() => setOpen(true))
      : setMissing(true);
  const pages = {
    "": (
      <>
        <h1>Soak it all in</h1>
        <a href="/category/all-products">
          <span>Shop Now</span>
        </a>
      </>
    ),
    category: (
      <div className="grid">
        {products.map((item) => (
          <a key={item.id} data-hook="product-item-container" href={`/product-page/${item.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <p>{item.name}</p>${item.price}.00
          </a>
        ))}
      </div>
    ),
    "product-page": p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="400" />
        <div>
          <h1 data-hook="product-title">{p.name}</h1>
          <p>${p.price}.00</p>
          <label htmlFor="scent">Scent *</label>
          <Select
            inputId="scent"
            classNamePrefix="dd"
            placeholder="Select"
            isSearchable={false}
            options={p.options.scent.map((value) => ({ value, label: value }))}
            onChange={(o) => setScent(o.value)}
          />
          {missing && !scent && <p role="alert">Select Scent</p>}
          <p>
            <button type="button" data-hook="add-to-cart" onClick={add}>
              Add to Cart
            </button>
          </p>
        </div>
      </div>
    ),
    "cart-page": (
      <>
        <h1>My cart</h1>
        <Items cart={cart} />
        {cart?.count > 0 && (
          <button type="button" data-hook="CheckoutButton" onClick={() => location.assign("/checkout?checkoutId=7be1")}>
            Checkout
          </button>
        )}
      </>
    ),
    checkout: <Checkout />,
  };
  return (
    <>
      <header id="SITE_HEADER">
        <a href="/">Marigold</a>
        <a href="/category/all-products">Shop All</a>
        <button type="button" aria-label={`Cart with ${cart?.count ?? 0} items`} onClick={() => setOpen(true)}>
          {cart?.count ?? 0}
        </button>
      </header>
      <div id="SITE_PAGES">{pages[section]}</div>
      <Modal
        isOpen={open}
        onRequestClose={() => setOpen(false)}
        contentLabel="Cart"
        style={{ content: { inset: "0 0 0 auto", width: 320 } }}
      >
        <h2>Cart</h2>
        <Items cart={cart} />
        <a href="/cart-page">View Cart</a>
      </Modal>
      <CookieConsent
        enableDeclineButton
        buttonText="Accept"
        declineButtonText="Decline All"
        onAccept={() => answered("cookies")}
        onDecline={() => answered("cookies")}
      >
        We use cookies to see how you use our site.
      </CookieConsent>
    </>
  );
}
mount(<Site />);
