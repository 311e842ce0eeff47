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

function List() {
  const [products = []] = useJson("/api/products");
  return (
    <Stack direction="row" gap={3} flexWrap="wrap">
      {products.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/quilts/${p.id}`} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" alt="" width="240" height="240" />
            <h3>{p.name}</h3>${p.price}
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Product({ added }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [length, setLength] = useState("");
  const [tried, setTried] = useState(false);
  if (!p) return null;
  return (
    <Stack gap={2} maxWidth={380}>
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <h1>{p.name}</h1>
      <b>${p.price}</b>
      <TextField
        select
        label="Length"
        value={length}
        error={tried && !length}
        helperText={tried && !length && "Select a length"}
        onChange={(e) => setLength(e.target.value)}
      >
        {p.options.length.map((v) => (
          <MenuItem key={v} value={v} disabled={p.soldOut.includes(v)}>
            {v}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        onClick={() => (length ? post("/api/cart/items", { id: p.id, length }).then(added) : setTried(true))}
      >
        Add to cart
      </Button>
    </Stack>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return <p>{cart && "Your cart is empty."}</p>;
  return (
    <Stack
      component="form"
      gap={2}
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Shipping address</h1>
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
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Kestrel Quilts
          </Button>
          <IconButton aria-label="cart" onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count} color="error">
              🛒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ py: 3 }}>
        <Routes>
          <Route path="/" element={<List />} />
          <Route
            path="/quilts/:id"
            element={
              <Product
                added={(c) => {
                  setCart(c);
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
              {line.name} ({line.variant}) × {line.quantity}
            </p>
          ))}
          <Button disabled={!cart?.count} component={Link} to="/checkout" onClick={() => setOpen(false)}>
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}

mount(<App />);
