import { Badge, Button, Drawer, IconButton, MenuItem, TextField } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = { email: "Email", name: "Full name", address: "Address", zip: "ZIP code" };

function Catalog() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>Switchback</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/product/${product.id}`}>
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
  const [product] = useJson(`/api/products/${id}`);
  const [color, setColor] = useState("");
  const [tried, setTried] = useState(false);
  if (!product) return <progress />;
  const add = (choices) => post("/api/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <TextField
          select
          fullWidth
          label="Color"
          value={color}
          error={tried && !color}
          helperText={tried && !color ? "Pick a color" : " "}
          onChange={(event) => setColor(event.target.value)}
        >
          {product.options.color.map((value) => (
            <MenuItem key={value} value={value} disabled={product.soldOut.includes(value)}>
              {value}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" onClick={() => (color ? add({ color }) : setTried(true))}>
          Add to cart
        </Button>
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
  const [cart] = useJson("/api/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders").then(setOrder);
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
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/api/cart");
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
        <Link to="/">Switchback</Link>
        <IconButton aria-label="Open cart" onClick={() => setOpen(true)}>
          <Badge badgeContent={cart.count} color="primary">
            🛒
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/product/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <div style={{ width: 300, padding: 24 }}>
          <h2>Your cart</h2>
          <Lines cart={cart} />
          <Button variant="contained" disabled={!cart.count} onClick={checkout}>
            Checkout
          </Button>
        </div>
      </Drawer>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
