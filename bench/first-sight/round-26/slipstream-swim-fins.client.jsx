import { Badge, Button, Card, CardActionArea, Drawer, IconButton, MenuItem, Stack, TextField } from "@mui/material";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  const navigate = useNavigate();
  return (
    <div className="grid">
      {products.map((product) => (
        <Card key={product.id}>
          <CardActionArea sx={{ p: 2 }} onClick={() => navigate(`/fins/${product.id}`)}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{product.name}</h3>${product.price}.00
          </CardActionArea>
        </Card>
      ))}
    </div>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [size, setSize] = useState("");
  const [tried, setTried] = useState(false);
  if (!product) return <p>Loading…</p>;
  return (
    <Stack spacing={2} maxWidth={400}>
      <h1>{product.name}</h1>
      <p>${product.price}.00</p>
      <TextField
        select
        label="Shoe size"
        value={size}
        error={tried && !size}
        helperText={tried && !size && "Select a size"}
        onChange={(event) => setSize(event.target.value)}
      >
        {product.options.size.map((value) => (
          <MenuItem key={value} value={value}>
            {value}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        onClick={() => (size ? post("/api/cart/lines", { id, size }).then(onAdded) : setTried(true))}
      >
        Add to cart
      </Button>
    </Stack>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return <p>{cart ? "Your cart is empty" : "Loading…"}</p>;
  return (
    <Stack spacing={2} maxWidth={400}>
      <h1>Delivery details</h1>
      <TextField name="email" label="Email" />
      <TextField name="name" label="Full name" />
      <TextField name="address" label="Address" />
      <Button onClick={() => post("/api/orders")}>Place order</Button>
    </Stack>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Slipstream</Link>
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
            path="/fins/:id"
            element={
              <Product
                onAdded={(next) => {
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
        <Stack p={3} width={300}>
          <h2>Your cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.quantity} × {line.name} (${line.price}.00)
            </p>
          ))}
          <Button component={Link} to="/checkout" disabled={!cart?.count} onClick={() => setOpen(false)}>
            Secure checkout
          </Button>
        </Stack>
      </Drawer>
      <CookieConsent
        enableDeclineButton
        declineButtonText="Decline"
        onAccept={() => answered("cookies")}
        onDecline={() => answered("cookies")}
      >
        We use cookies to improve the site.
      </CookieConsent>
    </BrowserRouter>
  );
}

mount(<App />);
