import { Badge, Button, Card, CardActionArea, Drawer, IconButton, MenuItem, Stack, TextField } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <div className="grid">
      {products.map((item) => (
        <Card key={item.id}>
          <CardActionArea component={Link} to={`/p/${item.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{item.name}</h3>${item.price}.00
          </CardActionArea>
        </Card>
      ))}
    </div>
  );
}
function Product({ onAdd }) {
  const [item] = useJson(`/api/products/${useParams().id}`);
  const [canvas, setCanvas] = useState("");
  const [tried, setTried] = useState(false);
  if (!item) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="420" />
      <Stack spacing={2} width={340}>
        <h1>{item.name}</h1>
        <p>${item.price}.00</p>
        <TextField
          select
          label="Canvas"
          value={canvas}
          error={tried && !canvas}
          helperText={tried && !canvas ? "Choose a canvas" : " "}
          onChange={(event) => setCanvas(event.target.value)}
        >
          {item.options.canvas.map((value) => (
            <MenuItem key={value} value={value}>
              {value}
            </MenuItem>
          ))}
        </TextField>
        <Button
          variant="contained"
          onClick={() => (canvas ? post("/api/cart/items", { id: item.id, canvas }).then(onAdd) : setTried(true))}
        >
          Add to cart
        </Button>
      </Stack>
    </div>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return <p>{cart ? "Your cart is empty." : "Loading…"}</p>;
  return (
    <Stack spacing={2} width={420}>
      <h1>Checkout</h1>
      <TextField name="email" label="Email" />
      <TextField name="name" label="Full name" />
      <TextField name="address" label="Address" />
      <Button onClick={() => post("/api/orders")}>Pay ${cart.total}</Button>
    </Stack>
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Halyard Outdoor</Link>
        <IconButton aria-label="cart" onClick={() => setOpen(true)}>
          <Badge badgeContent={cart?.count} color="primary">
            🛒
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
        <Stack p={3} width={340}>
          <h2>Your cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.quantity} × {line.name}, {line.variant}
            </p>
          ))}
          <Button component={Link} to="/checkout" disabled={!cart?.count} onClick={() => setOpen(false)}>
            Secure checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<App />);
