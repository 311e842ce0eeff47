import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import Select from "react-select";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("en-AU", { style: "currency", currency: "AUD" }).format;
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
  const [all] = useJson("/storefront/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/gear/${p.id}`}>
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
  const [v, setV] = useState(null);
  const [p] = useJson(`/storefront/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Select
            classNamePrefix="colour"
            aria-label="Colour"
            options={p.options.colour.map((o) => ({ value: o, label: o }))}
            onChange={(o) => setV(o.value)}
          />
          <br />
          <button type="button" disabled={!v} onClick={() => add(p.id, { colour: v })}>
            Add to bag · {price(p.price)}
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
          <Link className="btn" to="/checkout/information">
            Proceed to checkout
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/storefront/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/storefront/orders", event.currentTarget).then(() => location.assign("/"));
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
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Top End Canvas</strong>
        </Link>
        <button type="button" aria-label="Open bag" onClick={() => setOpen(true)}>
          👜 <span>{cart?.count}</span>
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/gear/:id" element={<Product />} />
          <Route path="/bag" element={<Cart />} />
          <Route path="/checkout/information" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
          <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", background: "#fff", padding: 40 }}>
            <Drawer.Title>Your bag</Drawer.Title>
            <Lines />
            <button
              type="button"
              onClick={() => {
                setOpen(false);
                go("/checkout/information");
              }}
            >
              Checkout
            </button>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/storefront/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/storefront/cart/items", { id, ...choices }).then(setCart);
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
