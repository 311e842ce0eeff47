import {
  AppBar,
  Button,
  Card,
  CardActionArea,
  Container,
  Dialog,
  DialogActions,
  DialogTitle,
  LinearProgress,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Range() {
  const [all] = useJson("/v2/catalog");
  const go = useNavigate();
  return all ? (
    <Stack direction="row" gap={3}>
      {all.map((p) => (
        <Card key={p.id}>
          <CardActionArea sx={{ p: 2 }} onClick={() => go(`/pd/${p.id}`)}>
            <img src="/assets/photo.svg" width="240" alt="" />
            <h3>{p.name}</h3>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  ) : (
    <LinearProgress />
  );
}
function Detail() {
  const [p] = useJson(`/v2/catalog/${useParams().sku}`);
  const [offer, setOffer] = useState(false);
  const go = useNavigate();
  const add = (id) => post("/v2/carts/current/entries", { id, quantity: 1 });
  if (!p) return <LinearProgress />;
  return (
    <>
      <h1>{p.name}</h1>
      <img src="/assets/photo.svg" width="320" alt={p.name} />
      <h2>${p.price}.00</h2>
      <Button variant="contained" onClick={() => add(p.id).then(() => setOffer(true))}>
        Add to cart
      </Button>
      <Dialog open={offer} onClose={() => setOffer(false)}>
        <DialogTitle>Added. Cover drops and spills for $7?</DialogTitle>
        <DialogActions>
          <Button onClick={() => go("/cart")}>No thanks</Button>
          <Button variant="contained" onClick={() => add("care").then(() => go("/cart"))}>
            Protect my purchase
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
function Cart() {
  const [cart] = useJson("/v2/carts/current");
  const go = useNavigate();
  return (
    cart && (
      <>
        <h1>Cart</h1>
        {cart.lines.map((l) => (
          <p key={l.id}>
            {l.name} — Qty {l.quantity}
          </p>
        ))}
        <p>Estimated total ${cart.total}.00</p>
        <Button variant="contained" disabled={!cart.count} onClick={() => go("/identity")}>
          Secure checkout
        </Button>
      </>
    )
  );
}
function Identity() {
  return (
    <Stack direction="row" gap={8}>
      <Stack gap={2}>
        <h2>Sign in</h2>
        <TextField label="Username" />
        <TextField label="Password" type="password" />
        <Button>Sign in</Button>
      </Stack>
      <div>
        <h2>New here?</h2>
        <Button component={Link} to="/checkout" variant="outlined">
          Continue as guest
        </Button>
      </div>
    </Stack>
  );
}
function Checkout() {
  const [cart] = useJson("/v2/checkout/guest");
  return (
    cart?.count > 0 && (
      <Stack gap={2}>
        <h1>Delivery details</h1>
        <TextField name="email" label="Email" />
        <TextField name="street" label="Street address" />
        <TextField name="zip" label="ZIP code" />
        <Button onClick={() => post("/v2/orders")}>Place order</Button>
      </Stack>
    )
  );
}
mount(
  <BrowserRouter>
    <AppBar position="static">
      <Toolbar>
        <Button color="inherit" component={Link} to="/">
          Voltaic
        </Button>
        <Button color="inherit" component={Link} to="/cart">
          Cart
        </Button>
      </Toolbar>
    </AppBar>
    <Container sx={{ py: 4 }}>
      <Routes>
        <Route index element={<Range />} />
        <Route path="pd/:sku" element={<Detail />} />
        <Route path="cart" element={<Cart />} />
        <Route path="identity" element={<Identity />} />
        <Route path="checkout" element={<Checkout />} />
      </Routes>
    </Container>
  </BrowserRouter>,
);
