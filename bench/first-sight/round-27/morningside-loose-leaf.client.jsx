import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { Button, Drawer, MantineProvider, Radio, SegmentedControl, Stack } from "@mantine/core";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = { email: "Email", name: "Full name", address: "Address", zip: "ZIP code" };

function Catalog() {
  const [products = []] = useJson("/store/products");
  return (
    <>
      <h1>Morningside Tea</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/teas/${product.id}`}>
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
  const [product] = useJson(`/store/products/${id}`);
  const [plan, setPlan] = useState("subscription");
  const [size, setSize] = useState("50 g");
  if (!product) return <progress />;
  const add = (choices) => post("/store/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Stack>
          <SegmentedControl data={product.options.size} value={size} onChange={setSize} />
          <Radio.Group label="Purchase options" value={plan} onChange={setPlan}>
            <Radio value="subscription" label="Subscribe monthly" />
            <Radio mt="xs" value="once" label="One-time purchase" />
          </Radio.Group>
          <Button onClick={() => add({ plan, size })}>Add · {price(product.price)}</Button>
        </Stack>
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
  const [cart] = useJson("/store/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/store/orders").then(setOrder);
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
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/store/cart");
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
        <Link to="/">Morningside Tea</Link>
        <Button variant="subtle" onClick={() => setOpen(true)}>
          Bag ({cart.count})
        </Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/teas/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer position="right" title="Bag" opened={open} onClose={() => setOpen(false)}>
        <Lines cart={cart} />
        <Button fullWidth disabled={!cart.count} onClick={checkout}>
          Go to checkout
        </Button>
      </Drawer>
    </>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
