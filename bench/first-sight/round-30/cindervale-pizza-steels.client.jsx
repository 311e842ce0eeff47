import { Badge, Button, Drawer, IconButton, MenuItem, TextField } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

function Lines({ cart }) {
  return (
    <ul>
      {cart?.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} – {price(line.price * line.quantity)}
        </li>
      ))}
    </ul>
  );
}

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link className="tile" key={p.id} to={`/products/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product({ setCart, setOpen }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [gauge, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, gauge }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <TextField
          select
          fullWidth
          label="Thickness"
          value={gauge ?? ""}
          onChange={(e) => choose(e.target.value)}
          margin="normal"
        >
          {product.options.gauge.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" disabled={!gauge} onClick={add}>
          Add to bag
        </Button>
      </div>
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
      <h1>Delivery</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "ZIP code" }).map(
        ([name, label]) => (
          <TextField key={name} name={name} label={label} fullWidth required margin="dense" />
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Pay now</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const go = (to) => {
    setOpen(false);
    navigate(to);
  };
  return (
    <>
      <header>
        <Link to="/">Cindervale</Link>
        <IconButton aria-label="Open bag" onClick={() => setOpen(true)}>
          <Badge badgeContent={cart?.count} color="primary">
            🛍
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/products/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <div style={{ padding: 24 }}>
          <h2>Your bag</h2>
          <Lines cart={cart} />
          <Button disabled={!cart?.count} onClick={() => go("/checkout")}>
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
