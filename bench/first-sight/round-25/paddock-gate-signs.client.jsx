import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import { Button, Form, Offcanvas } from "react-bootstrap";
import { CookieConsent } from "react-cookie-consent";
import Select from "react-select";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/orders");
        }}
      >
        <h1>Delivery details</h1>
        {["Name", "Email", "Street", "Suburb"].map((n) => (
          <Form.Group key={n} controlId={n.toLowerCase()}>
            <Form.Label>{n}</Form.Label>
            <Form.Control required />
          </Form.Group>
        ))}
        <Button type="submit">Place order</Button>
      </Form>
    )
  );
}
function App() {
  const [items] = useJson("/api/signs");
  const [cart, setCart] = useJson("/api/trolley");
  const [open, setOpen] = useState(false);
  const p = items?.find((i) => location.pathname === `/signs/${i.id}`);
  async function add(e) {
    e.preventDefault();
    setCart(await post("/api/trolley/add", { id: p.id, ...Object.fromEntries(new FormData(e.target)) }));
    setOpen(true);
  }
  return (
    <>
      <header>
        <a href="/">Paddock Gate Signs</a>
        <Button variant="light" onClick={() => setOpen(true)}>
          Trolley ({cart?.count})
        </Button>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : p ? (
          <Form onSubmit={add} style={{ maxWidth: 420 }}>
            <h1>{p.name}</h1>
            <p>${p.price}.00</p>
            <Form.Label htmlFor="font">Lettering</Form.Label>
            <Select
              inputId="font"
              name="font"
              required
              classNamePrefix="font"
              options={p.options.font.map((v) => ({ value: v, label: v }))}
            />
            <Form.Group controlId="text">
              <Form.Label>Wording on the sign</Form.Label>
              <Form.Control name="text" maxLength={20} required />
            </Form.Group>
            <Button type="submit" className="mt-3">
              Add to trolley
            </Button>
          </Form>
        ) : (
          <div className="grid">
            {items?.map((i) => (
              <a key={i.id} href={`/signs/${i.id}`}>
                <img src="/assets/photo.svg" width="240" alt="" />
                {i.name} ${i.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Offcanvas show={open} placement="end" onHide={() => setOpen(false)}>
        <Offcanvas.Header closeButton>Your trolley</Offcanvas.Header>
        <Offcanvas.Body>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} × {l.quantity}
            </p>
          ))}
          <a className="btn btn-primary" href="/checkout">
            Checkout
          </a>
        </Offcanvas.Body>
      </Offcanvas>
      <CookieConsent onAccept={() => answered("cookies")}>This site uses cookies.</CookieConsent>
    </>
  );
}
mount(<App />);
