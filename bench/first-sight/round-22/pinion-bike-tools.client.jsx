import {
  AppBar,
  Button,
  Card,
  CardActionArea,
  CardContent,
  Container,
  CssBaseline,
  Dialog,
  DialogActions,
  DialogTitle,
  Snackbar,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Tools() {
  const [tools = []] = useJson("/api/v2/tools");
  return (
    <Stack direction="row" gap={3}>
      {tools.map((t) => (
        <Card key={t.id}>
          <CardActionArea component={Link} to={`/tools/${t.id}`}>
            <img src="/assets/photo.svg" alt="" width="260" />
            <CardContent>
              <h3>{t.name}</h3>${t.price}.00
            </CardContent>
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}
function Tool() {
  const [tool] = useJson(`/api/v2/tools/${useParams().sku}`);
  const [added, setAdded] = useState(false);
  return (
    tool && (
      <>
        <h1>{tool.name}</h1>
        <img src="/assets/photo.svg" alt={tool.name} width="340" />
        <p>${tool.price}.00</p>
        <Button
          variant="contained"
          onClick={() => post("/api/v2/cart/entries", { id: tool.id, quantity: 1 }).then(() => setAdded(true))}
        >
          Add to cart
        </Button>
        <Snackbar
          open={added}
          autoHideDuration={6000}
          onClose={() => setAdded(false)}
          message="Item added"
          action={
            <Button component={Link} to="/cart">
              View cart
            </Button>
          }
        />
      </>
    )
  );
}
function Cart() {
  const [cart] = useJson("/api/v2/cart");
  const [asking, setAsking] = useState(false);
  if (!cart?.count) return cart ? <p>Your cart is empty.</p> : null;
  return (
    <>
      <h1>Cart</h1>
      {cart.lines.map((l) => (
        <p key={l.id}>
          {l.quantity} × {l.name} ${l.price}.00
        </p>
      ))}
      <Button variant="contained" onClick={() => setAsking(true)}>
        Secure checkout
      </Button>
      <Dialog open={asking} onClose={() => setAsking(false)}>
        <DialogTitle>Members earn points on every order</DialogTitle>
        <DialogActions>
          <Button variant="contained" href="/login">
            Sign in
          </Button>
          <Button component={Link} to="/checkout/delivery">
            Continue as guest
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
function Delivery() {
  const [cart] = useJson("/api/v2/checkout");
  return (
    cart?.count > 0 && (
      <Stack
        component="form"
        gap={2}
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/v2/orders");
        }}
      >
        <h1>Delivery details</h1>
        <TextField name="email" label="Email" />
        <TextField name="street" label="Street address" />
        <TextField name="zip" label="ZIP code" />
        <Button type="submit">Place order</Button>
      </Stack>
    )
  );
}
mount(
  <BrowserRouter>
    <CssBaseline />
    <AppBar position="static" sx={{ mb: 3 }}>
      <Toolbar>
        <Button color="inherit" component={Link} to="/">
          Pinion
        </Button>
        <Button color="inherit" component={Link} to="/cart" sx={{ ml: "auto" }}>
          Cart
        </Button>
      </Toolbar>
    </AppBar>
    <Container component="main">
      <Routes>
        <Route path="/" element={<Tools />} />
        <Route path="/tools/:sku" element={<Tool />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/checkout/delivery" element={<Delivery />} />
      </Routes>
    </Container>
  </BrowserRouter>,
);
