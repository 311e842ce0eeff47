import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  CardContent,
  CircularProgress,
  Container,
  IconButton,
  Snackbar,
  Stack,
  Step,
  StepLabel,
  Stepper,
  TextField,
  Toolbar,
  Typography,
} from "@mui/material";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Items() {
  const [items] = useJson("/api/items");
  const go = useNavigate();
  return (
    <Stack direction="row" gap={3}>
      {items?.map((p) => (
        <Card key={p.id}>
          <CardActionArea onClick={() => go(`/item/${p.id}`)}>
            <img src="/assets/photo.svg" width="260" alt={p.name} />
            <CardContent>
              <Typography variant="h6">{p.name}</Typography>${p.price}.00
            </CardContent>
          </CardActionArea>
        </Card>
      )) ?? <CircularProgress />}
    </Stack>
  );
}
function Item({ onAdded }) {
  const [p] = useJson(`/api/items/${useParams().id}`);
  const [told, setTold] = useState(false);
  if (!p) return <CircularProgress />;
  return (
    <>
      <Typography variant="h4" component="h1">
        {p.name}
      </Typography>
      <img src="/assets/photo.svg" width="320" alt="" />
      <p>${p.price}.00</p>
      <Button
        variant="contained"
        onClick={() =>
          post("/api/cart/items", { id: p.id })
            .then(onAdded)
            .then(() => setTold(true))
        }
      >
        Add to cart
      </Button>
      <Snackbar open={told} autoHideDuration={3000} onClose={() => setTold(false)} message="Item added" />
    </>
  );
}
function Address() {
  const [session] = useJson("/api/checkout-session");
  if (!session?.count) return null;
  return (
    <Stack gap={2}>
      <Stepper activeStep={1}>
        {["Cart", "Shipping address", "Done"].map((t) => (
          <Step key={t}>
            <StepLabel>{t}</StepLabel>
          </Step>
        ))}
      </Stepper>
      <TextField name="firstName" label="First name" />
      <TextField name="address1" label="Address line 1" />
      <TextField name="zip" label="Zip / Postal code" />
      <Button onClick={() => post("/api/orders")}>Place order</Button>
    </Stack>
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  const go = useNavigate();
  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Pippin Presses
          </Button>
          <IconButton aria-label="cart" onClick={() => go("/cart")}>
            <Badge color="error" badgeContent={cart?.count}>
              🛒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ mt: 4 }}>
        <Routes>
          <Route index element={<Items />} />
          <Route path="item/:id" element={<Item onAdded={setCart} />} />
          <Route
            path="cart"
            element={
              <>
                <h1>Your cart</h1>
                {cart?.lines.map((l) => (
                  <p key={l.id}>
                    {l.quantity} × {l.name} ${l.price}
                  </p>
                ))}
                <Button disabled={!cart?.count} onClick={() => go("/shipping")}>
                  Checkout
                </Button>
              </>
            }
          />
          <Route path="shipping" element={<Address />} />
        </Routes>
      </Container>
    </>
  );
}
mount(
  <HashRouter>
    <App />
  </HashRouter>,
);
