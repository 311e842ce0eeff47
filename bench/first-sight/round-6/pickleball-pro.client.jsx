import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Drawer,
  MenuItem,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/products",
  cart: "/api/bag",
  add: "/api/bag/items",
  checkout: "/api/checkout",
  order: "/api/orders",
};
const T = { empty: "Your cart is empty", total: "Subtotal", details: "Shipping address" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});
const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <TextField name={name} label={label} required />
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">Pay now</Button>
    </form>
  );
}

function List() {
  const [all] = useJson(API.catalog);
  return (
    <Stack direction="row" gap={3}>
      {all?.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/paddles/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Product({ added }) {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [grip, setGrip] = useState("");
  return (
    p && (
      <Stack gap={2} width={320}>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        {price(p.price)}
        <TextField select label="Grip" value={grip} onChange={(e) => setGrip(e.target.value)}>
          {p.options.grip.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" disabled={!grip} onClick={() => post(API.add, { id: p.id, grip }).then(added)}>
          {grip ? "Add to bag" : "Select a grip"}
        </Button>
      </Stack>
    )
  );
}

function App() {
  const [cart, setCart] = useJson(API.cart);
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <AppBar position="static">
        <Toolbar>
          <Link to="/">Kitchen Line Paddles</Link>
          <Badge badgeContent={cart?.count}>
            <Button color="inherit" onClick={() => setOpen(true)}>
              Bag
            </Button>
          </Badge>
        </Toolbar>
      </AppBar>
      <Container>
        <Routes>
          <Route path="/" element={<List />} />
          <Route
            path="/paddles/:id"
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
        <Stack p={3}>
          <Lines cart={cart} />
          <Button component={Link} to="/checkout" onClick={() => setOpen(false)}>
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}

mount(<App />);
