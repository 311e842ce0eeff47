import * as Menu from "@radix-ui/react-dropdown-menu";
import { createContext, useContext, useState } from "react";
import Modal from "react-modal";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>Subtotal: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Your cart is empty</p>
  );
}

function Home() {
  const [all] = useJson("/api/commerce/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/pins/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add } = useContext(Store);
  const [p] = useJson(`/api/commerce/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <button type="button" onClick={() => add(p.id)}>
            Add to Cart — {price(p.price)}
          </button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Cart</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/checkout">
            Proceed to checkout
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/commerce/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/commerce/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Shipping address</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Place order</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, go } = useContext(Store);
  const [v, setV] = useState(null);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Vermont Pin Co.</strong>
        </Link>
        <Menu.Root>
          <Menu.Trigger>Cart ({cart?.count})</Menu.Trigger>
          <Menu.Portal>
            <Menu.Content style={{ background: "#eee", padding: 20 }}>
              <Lines />
              <Menu.Item onSelect={() => go("/cart")}>View cart</Menu.Item>
              <Menu.Item onSelect={() => go("/checkout")}>Checkout</Menu.Item>
            </Menu.Content>
          </Menu.Portal>
        </Menu.Root>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/pins/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Modal
        isOpen={!v && !sessionStorage.offer}
        appElement={document.getElementById("app")}
        onAfterClose={() => sessionStorage.setItem("offer", "seen")}
        onRequestClose={() => setV(true)}
      >
        <h2>Take 15% off</h2>
        <form
          onSubmit={(e) => {
            e.preventDefault();
            post("/api/subscribe", e.currentTarget).then(() => setV(true));
          }}
        >
          <input type="email" name="email" placeholder="Email" required />
          <button type="submit">Unlock offer</button>
        </form>
        <button type="button" onClick={() => setV(true)}>
          I’ll pay full price
        </button>
      </Modal>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/commerce/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/commerce/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
