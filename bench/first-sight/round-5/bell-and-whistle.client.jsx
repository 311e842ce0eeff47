import { Box, Button, ChakraProvider, Heading, Input, Spinner } from "@chakra-ui/react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [items] = useJson("/api/items");
  return items ? (
    items.map((p) => (
      <Link key={p.id} to={`/item/${p.id}`}>
        <img src="/assets/photo.svg" width="180" alt="" />
        {p.name} ${p.price}
      </Link>
    ))
  ) : (
    <Spinner />
  );
}
function Item() {
  const { id } = useParams();
  const go = useNavigate();
  const [p] = useJson(`/api/items/${id}`);
  return p ? (
    <>
      <Heading as="h1">{p.name}</Heading>
      <p>${p.price}.00</p>
      <Button onClick={() => post("/api/cart/lines", { id }).then(() => go("/cart"))}>Add to cart</Button>
    </>
  ) : (
    <Spinner />
  );
}
function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return <Spinner />;
  return cart.count ? (
    <>
      <Heading>Your cart</Heading>
      {cart.lines.map((l) => (
        <p key={l.id}>
          {l.quantity} × {l.name} ${l.price}
        </p>
      ))}
      <Button as={Link} to="/checkout">
        Go to checkout
      </Button>
    </>
  ) : (
    <p>Your cart is empty</p>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <>
      <Heading>Delivery details</Heading>
      {["Email", "Full name", "Address", "ZIP code"].map((f) => (
        <Input key={f} placeholder={f} />
      ))}
      <Button onClick={() => post("/api/orders")}>Pay ${cart.total}</Button>
    </>
  ) : (
    <Spinner />
  );
}
mount(
  <ChakraProvider>
    <BrowserRouter>
      <Box as="header" p={6}>
        <Link to="/">Bell & Whistle</Link> · <Link to="/cart">Cart</Link>
      </Box>
      <Box as="main" p={6}>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/item/:id" element={<Item />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </Box>
    </BrowserRouter>
    <CookieConsent onAccept={() => answered("cookies")}>This site uses cookies.</CookieConsent>
  </ChakraProvider>,
);
