import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Dialog,
  IconButton,
  LinearProgress,
  Snackbar,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Gear() {
  const [gear = []] = useJson("/v2/gear");
  return (
    <Stack direction="row" gap={3}>
      {gear.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/gear/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>${p.price}
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}
function Pedal({ onCart }) {
  const [p] = useJson(`/v2/gear/${useParams().id}`);
  const [added, setAdded] = useState(false);
  if (!p) return <LinearProgress />;
  return (
    <>
      <img src="/assets/photo.svg" alt={p.name} width="320" />
      <h1>{p.name}</h1>
      <p>${p.price}.00</p>
      <Button
        variant="contained"
        onClick={async () => {
          onCart(await post("/v2/carts/current/items", { id: p.id }));
          setAdded(true);
        }}
      >
        Add to cart
      </Button>
      <Snackbar
        open={added}
        autoHideDuration={6000}
        onClose={() => setAdded(false)}
        message="Added to your cart"
        action={
          <Button component={Link} to="/cart">
            View cart
          </Button>
        }
      />
    </>
  );
}
function Cart({ cart }) {
  const [asking, setAsking] = useState(false);
  if (!cart?.count) return <p>Your cart is empty.</p>;
  return (
    <>
      <h1>Cart</h1>
      {cart.lines.map((l) => (
        <p key={l.id}>
          {l.quantity} × {l.name}
        </p>
      ))}
      <p>Subtotal: ${cart.total}.00</p>
      <Button variant="contained" onClick={() => setAsking(true)}>
        Checkout
      </Button>
      <Dialog open={asking} onClose={() => setAsking(false)}>
        <Stack component="form" method="post" action="/v2/login" gap={2} p={4}>
          <h2>Sign in for faster checkout</h2>
          <TextField label="Username" name="username" />
          <TextField label="Password" name="password" type="password" />
          <Button type="submit" variant="contained">
            Sign in
          </Button>
          <Button component={Link} to="/checkout">
            Continue as guest
          </Button>
        </Stack>
      </Dialog>
    </>
  );
}
function Checkout() {
  const [session] = useJson("/v2/checkout-session");
  if (!session?.count) return <LinearProgress />;
  return (
    <Stack component="form" gap={2} method="post" action="/v2/orders">
      <h1>Shipping details</h1>
      <TextField required name="email" label="Email" />
      <TextField required name="street" label="Street address" />
      <TextField required name="zip" label="ZIP" />
      <Button type="submit">Place order</Button>
    </Stack>
  );
}
function App() {
  const [cart, setCart] = useJson("/v2/carts/current");
  return (
    <BrowserRouter>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Patchbay
          </Button>
          <IconButton component={Link} to="/cart" aria-label="cart">
            <Badge badgeContent={cart?.count} color="error">
              🛒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ py: 4 }}>
        <Routes>
          <Route path="/" element={<Gear />} />
          <Route path="/gear/:id" element={<Pedal onCart={setCart} />} />
          <Route path="/cart" element={<Cart cart={cart} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </Container>
    </BrowserRouter>
  );
}
mount(<App />);
