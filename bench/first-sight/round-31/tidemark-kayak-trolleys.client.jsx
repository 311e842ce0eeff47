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
  Skeleton,
  Stack,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products] = useJson("/api/v1/products");
  if (!products) return <Skeleton height={300} />;
  return (
    <Stack direction="row" gap={3} flexWrap="wrap">
      {products.map((product) => (
        <Card key={product.id}>
          <CardActionArea component={Link} to={`/gear/${product.id}`}>
            <img src="/assets/photo.svg" width="240" alt="" />
            <h3>{product.name}</h3>
            <p>${product.price}.00</p>
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/v1/products/${id}`);
  const [wheels, setWheels] = useState("");
  if (!product) return <Skeleton height={300} />;
  return (
    <Stack gap={2} maxWidth={380}>
      <h1>{product.name}</h1>
      <p>${product.price}.00</p>
      <TextField select label="Wheels" value={wheels} onChange={(event) => setWheels(event.target.value)}>
        {product.options.wheels.map((value) => (
          <MenuItem key={value} value={value}>
            {value}
          </MenuItem>
        ))}
      </TextField>
      <Button
        variant="contained"
        disabled={!wheels}
        onClick={() => post("/api/v1/cart/items", { id, wheels }).then(onAdded)}
      >
        Add to cart
      </Button>
    </Stack>
  );
}

function Checkout() {
  const [cart] = useJson("/api/v1/checkout");
  if (!cart?.count) return cart ? <p>Your cart is empty.</p> : <Skeleton />;
  return (
    <Stack component="form" action="/api/v1/orders" method="post" gap={2}>
      <h1>Checkout</h1>
      <TextField name="email" label="Email" required />
      <TextField name="name" label="Full name" required />
      <TextField name="address" label="Address" required />
      <Button type="submit">Place order</Button>
    </Stack>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/v1/cart");
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <AppBar position="static" color="default">
        <Toolbar>
          <Link to="/">Tidemark</Link>
          <IconButton aria-label="cart" sx={{ ml: "auto" }} onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count}>🛒</Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ py: 4 }}>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route
            path="/gear/:id"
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
      </Container>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={300}>
          <h2>Your cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.quantity} × {line.name} ${line.price}.00
            </p>
          ))}
          <Button component={Link} to="/checkout" disabled={!cart?.count} onClick={() => setOpen(false)}>
            Checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}

mount(<App />);
