import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Drawer,
  IconButton,
  MenuItem,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <Stack direction="row" flexWrap="wrap" gap={3} mt={3}>
      {products.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/gear/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Product({ added }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [blade, setBlade] = useState("");
  const [error, setError] = useState(false);
  if (!p) return null;
  return (
    <Stack gap={2} maxWidth={420}>
      <h1>{p.name}</h1>
      <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
      <b>${p.price}.00</b>
      <TextField
        select
        label="Blade length"
        value={blade}
        error={error && !blade}
        helperText={error && !blade ? "Select a length" : ""}
        onChange={(e) => setBlade(e.target.value)}
      >
        {p.options.blade.map((v) => (
          <MenuItem key={v} value={v}>
            {v}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        onClick={() => (blade ? post("/api/cart/items", { id: p.id, blade }).then(added) : setError(true))}
      >
        Add to cart
      </Button>
    </Stack>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return cart ? <p>Your cart is empty.</p> : null;
  return (
    <Stack component="form" method="post" action="/api/orders" gap={2} maxWidth={420}>
      <h1>Checkout</h1>
      <TextField required name="email" label="Email" />
      <TextField required name="name" label="Full name" />
      <TextField required name="address" label="Address" />
      <Button type="submit">Place order</Button>
    </Stack>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <AppBar position="static" color="default">
        <Toolbar sx={{ justifyContent: "space-between" }}>
          <Link to="/">Halden Ridge</Link>
          <IconButton aria-label="cart" onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count} color="primary">
              🛒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container>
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
      </Container>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={300}>
          <h2>Your cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.quantity} × {line.name} <small>{line.variant}</small>
            </p>
          ))}
          <Button
            disabled={!cart?.count}
            component={Link}
            to="/checkout"
            variant="contained"
            onClick={() => setOpen(false)}
          >
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}

mount(<App />);
