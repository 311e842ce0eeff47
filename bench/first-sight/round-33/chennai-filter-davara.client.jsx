import "bootstrap/dist/css/bootstrap.min.css";
import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import { Badge, Button, Card, Container, Form, Nav, Navbar } from "react-bootstrap";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>Latest Products</h1>
      <div className="grid">
        {products.map((p) => (
          <Card key={p.id} body>
            <Link to={`/product/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="240" height="240" />
              {p.name}
            </Link>
            <h3>₹{p.price}</h3>
          </Card>
        ))}
      </div>
    </>
  );
}

function Product({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [size, setSize] = useState(null);
  if (!p) return null;
  const add = async () => {
    if (!size) return toast.error("Please select a capacity");
    setCart(await post("/api/cart/items", { id: p.id, capacity: size.value }));
    toast.success("Item added");
  };
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <div>
        <h1>{p.name}</h1>
        <p>MRP ₹{p.price} (incl. of all taxes)</p>
        <Select
          classNamePrefix="size"
          placeholder="Select capacity..."
          value={size}
          onChange={setSize}
          options={p.options.capacity.map((value) => ({ value, label: value }))}
        />
        <Button className="mt-3" onClick={add}>
          Add To Cart
        </Button>
      </div>
    </div>
  );
}

function Shipping() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Shipping</h1>
      {["Name", "Mobile", "Address", "Pincode"].map((l) => (
        <Form.Group key={l} controlId={l.toLowerCase()}>
          <Form.Label>{l}</Form.Label>
          <Form.Control required />
        </Form.Group>
      ))}
      <Button type="submit">Place Order</Button>
    </Form>
  ) : null;
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const answer = () => answered("cookies");
  return (
    <BrowserRouter>
      <Navbar bg="dark" data-bs-theme="dark">
        <Container>
          <Navbar.Brand as={Link} to="/">
            Davara &amp; Co.
          </Navbar.Brand>
          <Nav>
            <Nav.Link as={Link} to="/cart">
              Cart <Badge>{cart?.count}</Badge>
            </Nav.Link>
          </Nav>
        </Container>
      </Navbar>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/product/:id" element={<Product setCart={setCart} />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>Shopping Cart</h1>
                {cart?.lines.map((line) => (
                  <p key={line.id + line.variant}>
                    {line.name} ({line.variant}) × {line.quantity}
                  </p>
                ))}
                {cart?.count ? (
                  <Link className="btn btn-primary" to="/shipping">
                    Proceed To Checkout
                  </Link>
                ) : (
                  <p>Your cart is empty</p>
                )}
              </>
            }
          />
          <Route path="/shipping" element={<Shipping />} />
        </Routes>
      </main>
      <ToastContainer position="bottom-left" />
      <CookieConsent enableDeclineButton onAccept={answer} onDecline={answer}>
        This website uses cookies.
      </CookieConsent>
    </BrowserRouter>
  );
}

mount(<App />);
