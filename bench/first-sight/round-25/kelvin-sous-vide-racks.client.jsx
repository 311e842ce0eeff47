import {
  Badge,
  Button,
  Card,
  CardActionArea,
  Drawer,
  IconButton,
  MenuItem,
  Skeleton,
  Stack,
  TextField,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [items] = useJson("/api/products");
  return (
    <div className="grid">
      {items?.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/p/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt="" width="200" />
            <h3>{p.name}</h3>${p.price}.00
          </CardActionArea>
        </Card>
      )) ?? <Skeleton width={600} height={300} />}
    </div>
  );
}
function Product({ onAdd }) {
  const { id } = useParams();
  const [p] = useJson(`/api/products/${id}`);
  const [size, setSize] = useState("");
  return (
    p && (
      <Stack spacing={2} maxWidth={400}>
        <h1>{p.name}</h1>
        <p>${p.price}.00</p>
        <TextField select label="Container size" value={size} onChange={(e) => setSize(e.target.value)}>
          {p.options.size.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" disabled={!size} onClick={() => post("/api/cart/items", { id, size }).then(onAdd)}>
          {size ? "Add to bag" : "Select a size"}
        </Button>
      </Stack>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Stack
        component="form"
        spacing={2}
        maxWidth={400}
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/orders");
        }}
      >
        <h1>Checkout</h1>
        <TextField name="email" label="Email" required />
        <TextField name="name" label="Full name" required />
        <TextField name="address" label="Address" required />
        <Button type="submit">Pay ${cart.total}</Button>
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
        <Link to="/">Kelvin Kitchen</Link>
        <IconButton aria-label="Open bag" onClick={() => setOpen(true)}>
          <Badge badgeContent={cart?.count} color="primary">
            🛍
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route
            path="/p/:id"
            element={
              <Product
                onAdd={(next) => {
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
        <Stack p={3} width={300}>
          <h2>Your bag</h2>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          <Button component={Link} to="/checkout" disabled={!cart?.count} onClick={() => setOpen(false)}>
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<App />);
