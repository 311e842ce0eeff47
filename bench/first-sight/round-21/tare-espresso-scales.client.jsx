import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Dialog,
  DialogActions,
  DialogTitle,
  IconButton,
  MenuItem,
  Snackbar,
  Stack,
  SvgIcon,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [items = []] = useJson("/api/v2/items");
  const go = useNavigate();
  return (
    <Stack direction="row" gap={3}>
      {items.map((p) => (
        <Card key={p.id}>
          <CardActionArea sx={{ p: 2 }} onClick={() => go(`/item/${p.id}`)}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h2>{p.name}</h2>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}
function Item({ onCart }) {
  const [p] = useJson(`/api/v2/items/${useParams().id}`);
  const [finish, setFinish] = useState("");
  const [note, setNote] = useState("");
  const add = () =>
    finish
      ? post("/api/v2/cart/items", { id: p.id, finish })
          .then(onCart)
          .then(() => setNote("Added to your cart"))
      : setNote("Pick a finish first");
  return (
    p && (
      <Stack gap={2} width={360}>
        <img src="/assets/photo.svg" alt={p.name} width="260" />
        <h1>{p.name}</h1>${p.price}.00
        <TextField select label="Finish" value={finish} onChange={(e) => setFinish(e.target.value)}>
          {p.options.finish.map((f) => (
            <MenuItem key={f} value={f}>
              {f}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" onClick={add}>
          Add to cart
        </Button>
        <Snackbar open={!!note} message={note} autoHideDuration={4000} onClose={() => setNote("")} />
      </Stack>
    )
  );
}
function Cart({ cart }) {
  const [ask, setAsk] = useState(false);
  return (
    <>
      <h1>Cart</h1>
      {cart?.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.quantity} × {l.name} ({l.variant}) ${l.price}.00
        </p>
      ))}
      <Button variant="contained" disabled={!cart?.count} onClick={() => setAsk(true)}>
        Checkout
      </Button>
      <Dialog open={ask} onClose={() => setAsk(false)}>
        <DialogTitle>Have an account?</DialogTitle>
        <DialogActions>
          <Button variant="contained" href="/login">
            Sign in
          </Button>
          <Button component={Link} to="/checkout">
            Continue as guest
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
function Checkout() {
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
        <h1>Shipping address</h1>
        <TextField name="email" label="Email" required />
        <TextField name="address1" label="Address line 1" required />
        <TextField name="zip" label="Zip" required />
        <Button type="submit">Place order</Button>
      </Stack>
    )
  );
}
function App() {
  const [cart, setCart] = useJson("/api/v2/cart");
  return (
    <BrowserRouter>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Tare
          </Button>
          <IconButton aria-label="cart" color="inherit" component={Link} to="/cart">
            <Badge badgeContent={cart?.count}>
              <SvgIcon>
                <path d="M2 4h20l-3 12H6z" />
              </SvgIcon>
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ py: 4 }}>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/item/:id" element={<Item onCart={setCart} />} />
          <Route path="/cart" element={<Cart cart={cart} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </Container>
    </BrowserRouter>
  );
}
mount(<App />);
