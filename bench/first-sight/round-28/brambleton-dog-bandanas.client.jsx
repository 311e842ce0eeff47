import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import Modal from "react-modal";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");
function Product({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [size, setSize] = useState();
  const [open, setOpen] = useState(false);
  async function add() {
    if (!size) return toast.error("Please pick a size for your pup");
    setCart(await post("/api/cart/lines", { id: p.id, size: size.value }));
    setOpen(true);
  }
  return (
    p && (
      <div style={{ maxWidth: 380 }}>
        <h1>{p.name}</h1>
        <p>${p.price}.00</p>
        <Select
          classNamePrefix="size"
          aria-label="Size"
          placeholder="Select size..."
          onChange={setSize}
          options={p.options.size.map((value) => ({ value, label: value }))}
        />
        <p>
          <button type="button" onClick={add}>
            Add to cart
          </button>
        </p>
        <Modal isOpen={open} onRequestClose={() => setOpen(false)} style={{ content: { inset: "25% 20% auto" } }}>
          <h2>Fetched!</h2>
          <Link to="/cart">View cart</Link>{" "}
          <button type="button" onClick={() => setOpen(false)}>
            Keep sniffing around
          </button>
        </Modal>
      </div>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Checkout</h1>
        {["email", "name", "address", "zip"].map((n) => (
          <p key={n}>
            <input name={n} placeholder={n} required />
          </p>
        ))}
        <button type="submit">Place order</button>
      </form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Brambleton Pup Co.</Link>
        <Link to="/cart">🛒 {cart?.count}</Link>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {products?.map((p) => (
                  <Link key={p.id} to={`/item/${p.id}`}>
                    <img src="/assets/photo.svg" alt="" width="220" />
                    {p.name} ${p.price}.00
                  </Link>
                ))}
              </div>
            }
          />
          <Route path="/item/:id" element={<Product setCart={setCart} />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>Cart</h1>
                {cart?.lines.map((l) => (
                  <p key={l.id + l.variant}>
                    {l.name} ({l.variant}) × {l.quantity}
                  </p>
                ))}
                {cart?.count ? <Link to="/checkout">Proceed to checkout</Link> : "Your cart is empty"}
              </>
            }
          />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <ToastContainer />
      <CookieConsent onAccept={() => answered("cookies")}>We use cookies, though not the kind dogs like.</CookieConsent>
    </BrowserRouter>
  );
}
mount(<App />);
