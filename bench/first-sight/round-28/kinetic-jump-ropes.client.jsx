import { Button, Drawer, MenuItem, Skeleton, Stack, TextField } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products] = useJson("/api/products");
  return (
    <>
      <h1>Find your rhythm</h1>
      <div className="grid">
        {products?.map((p) => (
          <Link key={p.id} to={`/ropes/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            {p.name} ${p.price}
          </Link>
        ))}
      </div>
    </>
  );
}
function Product({ onAdded }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [length, setLength] = useState("");
  if (!p) return <Skeleton height={300} />;
  return (
    <Stack spacing={2} maxWidth={380}>
      <h1>{p.name}</h1>
      <p>${p.price}.00</p>
      <TextField select label="Length" value={length} onChange={(e) => setLength(e.target.value)}>
        {p.options.length.map((v) => (
          <MenuItem key={v} value={v} disabled={p.soldOut.includes(v)}>
            {v}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        disabled={!length}
        onClick={() => post("/api/cart/lines", { id: p.id, length }).then(onAdded)}
      >
        Add to cart
      </Button>
    </Stack>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return cart ? "Your cart is empty" : <Skeleton />;
  return (
    <Stack component="form" method="post" action="/api/orders" spacing={2} maxWidth={420}>
      <h1>Checkout</h1>
      <TextField name="email" label="Email" required />
      <TextField name="name" label="Full name" required />
      <TextField name="address" label="Address" required />
      <Button type="submit">Pay ${cart.total}</Button>
    </Stack>
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  return (
    <BrowserRouter>
      <header>
        <Link to="/">KINETIC</Link>
        <Button onClick={() => setOpen(true)}>Cart ({cart?.count ?? 0})</Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/ropes/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={300}>
          <h2>Your cart</h2>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          <Button
            component={Link}
            to="/checkout"
            variant="contained"
            disabled={!cart?.count}
            onClick={() => setOpen(false)}
          >
            Secure checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<App />);
