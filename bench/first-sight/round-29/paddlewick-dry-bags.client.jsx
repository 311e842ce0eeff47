import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import { Alert, Button, Card, Offcanvas } from "react-bootstrap";

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [notice, setNotice] = useState("");
  const add = (id) =>
    post("/api/cart/items", { id }).then(
      (next) => {
        setCart(next);
        setOpen(true);
      },
      (error) => setNotice(error.message),
    );
  return (
    <>
      <header>
        <b>Paddlewick</b>
        <Button variant="outline-dark" onClick={() => setOpen(true)}>
          Cart ({cart?.count ?? 0})
        </Button>
      </header>
      <main>
        {notice && <Alert variant="secondary">{notice}</Alert>}
        <div className="grid">
          {products.map((item) => (
            <Card key={item.id} body>
              <img src="/assets/photo.svg" alt="" width="220" />
              <h3>{item.name}</h3>
              <p>${item.price}.00</p>
              <Button onClick={() => add(item.id)}>Add to cart</Button>
            </Card>
          ))}
        </div>
      </main>
      <Offcanvas show={open} onHide={() => setOpen(false)} placement="end">
        <Offcanvas.Header closeButton>Your cart</Offcanvas.Header>
        <Offcanvas.Body>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.name} × {line.quantity}
            </p>
          ))}
          {cart?.count > 0 && <Button href="/checkout">Checkout</Button>}
        </Offcanvas.Body>
      </Offcanvas>
    </>
  );
}
mount(<App />);
