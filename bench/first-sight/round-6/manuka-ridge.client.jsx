import { Box, Button, ChakraProvider, HStack, Input, Popover, PopoverContent, PopoverTrigger } from "@chakra-ui/react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/store/products",
  cart: "/store/trolley",
  add: "/store/trolley/lines",
  checkout: "/store/checkout",
  order: "/store/complete",
};
const T = { empty: "Your cart is empty", total: "Subtotal", details: "Shipping address" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});
const price = new Intl.NumberFormat("en-NZ", { style: "currency", currency: "NZD" }).format;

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
          <Input name={name} aria-label={label} placeholder={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">Pay securely</Button>
    </form>
  );
}

function Product({ added }) {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  return (
    p && (
      <>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Button onClick={() => post(API.add, { id: p.id }).then(added)}>Add to trolley</Button>
      </>
    )
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  return (
    <Box p={8}>
      <HStack as="header" justify="space-between">
        <Link to="/">Mānuka Ridge</Link>
        <Popover>
          <PopoverTrigger>
            <Button>Trolley ({cart?.count})</Button>
          </PopoverTrigger>
          <PopoverContent p={4}>
            <Lines cart={cart} />
            <Button as="a" href="/checkout">
              Go to checkout
            </Button>
          </PopoverContent>
        </Popover>
      </HStack>
      <Routes>
        <Route
          path="/"
          element={
            <HStack>
              {all?.map((p) => (
                <article key={p.id}>
                  <Link to={`/honey/${p.id}`}>
                    <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
                    {p.name}
                  </Link>
                  <p>{price(p.price)}</p>
                </article>
              ))}
            </HStack>
          }
        />
        <Route path="/honey/:id" element={<Product added={setCart} />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
      <CookieConsent onAccept={() => answered("cookies")}>We use cookies to improve this site.</CookieConsent>
    </Box>
  );
}

mount(
  <ChakraProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </ChakraProvider>,
);
