import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = { email: "Email", name: "Full name", address: "Address", zip: "ZIP code" };

function Catalog() {
  const [products = []] = useJson("/api/shop/products");
  return (
    <>
      <h1>Gradient Editions</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/prints/${product.id}`}>
              <img src="/assets/photo.svg" alt="" width="220" height="220" />
              <h3>{product.name}</h3>
            </Link>
            {price(product.price)}
          </article>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/shop/products/${id}`);
  const [format, setFormat] = useState("");
  if (!product) return <progress />;
  const add = (choices) => post("/api/shop/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Select.Root value={format} onValueChange={setFormat}>
          <Select.Trigger aria-label="Print size">
            <Select.Value placeholder="Select size" /> <Select.Icon />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper" style={{ background: "#fff", border: "1px solid #ccc" }}>
              <Select.Viewport>
                {product.options.format.map((value) => (
                  <Select.Item key={value} value={value} style={{ padding: 10 }}>
                    <Select.ItemText>{value}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
        <p>
          <button type="button" disabled={!format} onClick={() => add({ format })}>
            Add to cart
          </button>
        </p>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>Nothing here yet.</p>;
  return (
    <ul>
      {cart.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} <b>{price(line.price * line.quantity)}</b>
        </li>
      ))}
    </ul>
  );
}

function Checkout() {
  const [cart] = useJson("/api/shop/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/shop/orders").then(setOrder);
      }}
    >
      <h1>Delivery details</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pay now</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/api/shop/cart");
  const [open, setOpen] = useState(false);
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  return (
    <>
      <header>
        <Link to="/">Gradient Editions</Link>
        <button type="button" onClick={() => setOpen(true)}>
          Cart ({cart.count})
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/prints/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
          <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", padding: 32, background: "#fff" }}>
            <Drawer.Title>Cart</Drawer.Title>
            <Drawer.Description>Taxes are calculated at checkout.</Drawer.Description>
            <Lines cart={cart} />
            <button type="button" disabled={!cart.count} onClick={checkout}>
              Continue to checkout
            </button>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
