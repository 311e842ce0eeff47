import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Shelf() {
  const [items] = useJson("/widget/api/catalog");
  return (
    <div className="grid">
      {items?.map((item) => (
        <Link key={item.id} to={`/p/${item.id}`}>
          <img src="/assets/photo.svg" alt="" width={200} />
          {item.name}
          <br />${item.price}.00
        </Link>
      ))}
    </div>
  );
}

function Item() {
  const [item] = useJson(`/widget/api/catalog/${useParams().id}`);
  const [isAdded, setAdded] = useState(false);
  const go = useNavigate();
  if (!item) return null;
  return (
    <>
      <h1>{item.name}</h1>
      <p>${item.price}.00</p>
      <p>In stock</p>
      <button type="button" onClick={() => post("/widget/api/cart", { id: item.id }).then(() => setAdded(true))}>
        {isAdded ? "Add More" : "Add to Bag"}
      </button>{" "}
      {isAdded && (
        <button type="button" onClick={() => go("/cart")}>
          Go to Checkout
        </button>
      )}
    </>
  );
}

function Bag() {
  const [cart] = useJson("/widget/api/cart");
  if (!cart?.count) return cart && <p>Your shopping bag is empty</p>;
  return (
    <>
      <h1>Shopping bag</h1>
      {cart.lines.map((line) => (
        <p key={line.id}>
          {line.name} Qty: {line.quantity} ${line.price}.00
        </p>
      ))}
      <Link to="/address">Checkout</Link>
    </>
  );
}

function Address() {
  const [cart] = useJson("/widget/api/checkout");
  if (!cart?.count) return null;
  return (
    <form>
      <h1>Shipping & delivery</h1>
      <p>
        <label>
          Email <input type="email" />
        </label>
      </p>
      {["First and last name", "Address", "Postal code"].map((label) => (
        <p key={label}>
          <label>
            {label} <input />
          </label>
        </p>
      ))}
      <button type="button" onClick={() => post("/widget/api/order")}>
        Pay ${cart.total}.00
      </button>
    </form>
  );
}

mount(
  <HashRouter>
    <Routes>
      <Route path="/" element={<Shelf />} />
      <Route path="/p/:id" element={<Item />} />
      <Route path="/cart" element={<Bag />} />
      <Route path="/address" element={<Address />} />
    </Routes>
    <p>
      <Link to="/">Store</Link> · <Link to="/cart">Shopping Bag</Link>
    </p>
  </HashRouter>,
);
