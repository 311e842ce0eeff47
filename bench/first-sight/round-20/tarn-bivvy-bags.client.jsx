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
  Snackbar,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Gear({ onAdd }) {
  const [item] = useJson(`/api/gear/${useParams().id}`);
  const [length, setLength] = useState("");
  const [added, setAdded] = useState(false);
  const add = async () => {
    onAdd(await post("/api/pack/items", { id: item.id, length }));
    setAdded(true);
  };
  return (
    item && (
      <Stack spacing={2} width={360}>
        <h1>{item.name}</h1>
        <img src="/assets/photo.svg" alt={item.name} />
        <b>${item.price}.00</b>
        <TextField select label="Length" value={length} onChange={(e) => setLength(e.target.value)}>
          {item.options.length.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" disabled={!length} onClick={add}>
          Add to pack
        </Button>
        <Snackbar open={added} message="Added to your cart" autoHideDuration={3000} onClose={() => setAdded(false)} />
      </Stack>
    )
  );
}
function Checkout() {
  const [quote] = useJson("/api/pack/quote");
  return (
    quote?.count > 0 && (
      <Stack
        component="form"
        spacing={2}
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/orders");
        }}
      >
        <h1>Shipping address</h1>
        <TextField name="name" label="Full name" required />
        <TextField name="address" label="Address line 1" required />
        <TextField name="zip" label="Zip / Postal code" required />
        <Button type="submit">Pay ${quote.total}</Button>
      </Stack>
    )
  );
}
function Store() {
  const [gear = []] = useJson("/api/gear");
  const [cart, setCart] = useJson("/api/pack");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Tarn
          </Button>
          <IconButton aria-label="open cart" sx={{ ml: "auto" }} onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count} color="error">
              🎒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container>
        <Routes>
          <Route
            path="/"
            element={
              <Stack direction="row" spacing={3} mt={4}>
                {gear.map((g) => (
                  <Card key={g.id}>
                    <CardActionArea onClick={() => go(`/gear/${g.id}`)}>
                      <img src="/assets/photo.svg" width={240} alt="" />
                      <h3>{g.name}</h3>${g.price}.00
                    </CardActionArea>
                  </Card>
                ))}
              </Stack>
            }
          />
          <Route path="/gear/:id" element={<Gear onAdd={setCart} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </Container>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={320}>
          <h2>Your cart</h2>
          {cart?.lines.map((l) => (
            <p key={l.variant}>
              {l.quantity} × {l.name}, ${l.price}.00
            </p>
          ))}
          <Button
            disabled={!cart?.count}
            onClick={() => {
              setOpen(false);
              go("/checkout");
            }}
          >
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </>
  );
}
mount(
  <BrowserRouter>
    <Store />
  </BrowserRouter>,
);
