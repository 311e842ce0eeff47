import { Badge, Box, Button, Drawer, IconButton, MenuItem, TextField } from "@mui/material";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>Sleep higher</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>${p.price}
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [firmness, setFirmness] = useState("");
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>${product.price}</p>
        <TextField
          select
          fullWidth
          label="Firmness"
          value={firmness}
          onChange={(event) => setFirmness(event.target.value)}
        >
          {product.options.firmness.map((value) => (
            <MenuItem key={value} value={value}>
              {value}
            </MenuItem>
          ))}
        </TextField>
        <Button
          sx={{ mt: 2 }}
          variant="contained"
          disabled={!firmness}
          onClick={() => post("/api/cart/lines", { id, firmness }).then(onAdded)}
        >
          Add to cart
        </Button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Delivery</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "Postal code" }).map(
        ([name, label]) => (
          <TextField key={name} name={name} label={label} fullWidth margin="dense" />
        ),
      )}
      <Button type="submit">Place order</Button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">Altitude Sleep</Link>
        <IconButton aria-label="cart" onClick={() => setOpen(true)}>
          <Badge badgeContent={cart?.count} color="primary">
            🛒
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Box p={3} width={300}>
          <h2>Your cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.name} {line.variant} × {line.quantity}
            </p>
          ))}
          <Button variant="contained" disabled={!cart?.count} onClick={checkout}>
            Checkout
          </Button>
        </Box>
      </Drawer>
      <CookieConsent enableDeclineButton onAccept={() => answered("cookies")} onDecline={() => answered("cookies")}>
        We use cookies to measure visits.
      </CookieConsent>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
