import { Button, Card, CardActionArea, Drawer, MenuItem, Stack, TextField } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/gear/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" width="200" alt="" />
            <h3>{p.name}</h3>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </div>
  );
}
function Product({ added }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [size, setSize] = useState("");
  return (
    p && (
      <Stack spacing={2} width={380}>
        <h1>{p.name}</h1>
        <p>${p.price}.00</p>
        <TextField select label="Size" value={size} onChange={(e) => setSize(e.target.value)}>
          {p.options.size.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button
          variant="contained"
          disabled={!size}
          onClick={() => post("/api/cart/items", { id: p.id, size }).then(added)}
        >
          Add to cart
        </Button>
      </Stack>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Stack spacing={2} width={420}>
        <h1>Checkout</h1>
        <TextField name="email" label="Email" />
        <TextField name="name" label="Full name" />
        <TextField name="address" label="Address" />
        <Button onClick={() => post("/api/orders")}>Pay ${cart.total}</Button>
      </Stack>
    )
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Stratus Travel</Link>
        <Button onClick={() => setOpen(true)}>Cart ({cart?.count ?? 0})</Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route
            path="/gear/:id"
            element={
              <Product
                added={(next) => {
                  setCart(next);
                  setOpen(true);
                }}
              />
            }
          />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={320}>
          <h2>Your cart</h2>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          <Button component={Link} to="/checkout" disabled={!cart?.count} onClick={() => setOpen(false)}>
            Go to checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<App />);
