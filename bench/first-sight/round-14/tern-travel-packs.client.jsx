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
  Typography,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const CART = "/store/carts/cart_01H";

function Packs() {
  const [packs = []] = useJson("/store/products");
  return (
    <Stack direction="row" gap={3}>
      {packs.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/us/packs/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <Typography variant="h6">{p.name}</Typography>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Pack({ onAdded }) {
  const [pack] = useJson(`/store/products/${useParams().id}`);
  const [color, setColor] = useState("");
  if (!pack) return null;
  return (
    <Stack gap={2} width={380}>
      <img src="/assets/photo.svg" alt={pack.name} />
      <Typography variant="h4" component="h1">
        {pack.name}
      </Typography>
      <span>${pack.price}.00</span>
      <TextField select label="Color" value={color} onChange={(e) => setColor(e.target.value)}>
        {pack.options.color.map((c) => (
          <MenuItem key={c} value={c}>
            {c}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        disabled={!color}
        onClick={() => post(`${CART}/line-items`, { id: pack.id, color }).then(onAdded)}
      >
        {color ? "Add to cart" : "Select a color"}
      </Button>
    </Stack>
  );
}

function Shipping() {
  const [cart] = useJson(`${CART}/shipping`);
  if (!cart?.count) return null;
  return (
    <Stack component="form" method="post" action={`${CART}/complete`} gap={2}>
      <h1>Checkout</h1>
      <TextField name="email" label="Email" required />
      <TextField name="name" label="Full name" required />
      <TextField name="address" label="Address" required />
      <TextField name="zip" label="ZIP" required />
      <Button type="submit">Pay ${cart.total}</Button>
    </Stack>
  );
}

function App() {
  const [cart, setCart] = useJson(CART);
  const [open, setOpen] = useState(false);
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  return (
    <BrowserRouter>
      <AppBar position="sticky" color="default">
        <Toolbar>
          <Link to="/" style={{ flex: 1 }}>
            Tern Travel
          </Link>
          <IconButton aria-label="Open cart" onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count} color="primary">
              🧳
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container component="main" sx={{ py: 3 }}>
        <Routes>
          <Route path="*" element={<Packs />} />
          <Route path="/us/packs/:id" element={<Pack onAdded={added} />} />
          <Route path="/us/checkout" element={<Shipping />} />
        </Routes>
      </Container>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={320}>
          <h2>Cart</h2>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          {cart?.count ? (
            <Button variant="contained" component={Link} to="/us/checkout" onClick={() => setOpen(false)}>
              Go to checkout
            </Button>
          ) : (
            "Your cart is empty."
          )}
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<App />);
