import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { ToastContainer, toast } from "react-toastify";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "react-toastify/dist/ReactToastify.css";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>Objects from offcuts</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>£{p.price}
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [timber, setTimber] = useState("");
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>£{product.price}</p>
        <Select.Root value={timber} onValueChange={setTimber}>
          <Select.Trigger aria-label="Timber">
            <Select.Value placeholder="Timber" />
            <Select.Icon />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content className="menu" position="popper">
              <Select.Viewport>
                {product.options.timber.map((value) => (
                  <Select.Item key={value} value={value}>
                    <Select.ItemText>{value}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>{" "}
        <button
          type="button"
          disabled={!timber}
          onClick={() => post("/api/cart/lines", { id, timber }).then(onAdded)}
        >{`Add — £${product.price}`}</button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Information</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "Postal code" }).map(
        ([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ),
      )}
      <button type="submit">Pay</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    toast("Added to bag");
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">Offcut Studio</Link>
        <button type="button" onClick={() => setOpen(true)}>
          Bag [{cart?.count ?? 0}]
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer.Root direction="right" open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay className="veil" />
          <Drawer.Content className="sheet">
            <Drawer.Title>Bag</Drawer.Title>
            <Drawer.Description>Shipping is calculated at checkout.</Drawer.Description>
            {cart?.lines.map((line) => (
              <p key={line.id + line.variant}>
                {line.name} {line.variant} × {line.quantity}
              </p>
            ))}
            <button type="button" disabled={!cart?.count} onClick={checkout}>
              Continue to checkout
            </button>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
      <ToastContainer position="bottom-right" />
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
