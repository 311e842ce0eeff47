import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import {
  Accordion,
  Alert,
  Button,
  Card,
  Container,
  Dropdown,
  DropdownButton,
  Form,
  Navbar,
  Stack,
} from "react-bootstrap";
import { CookieConsent } from "react-cookie-consent";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Range() {
  const [items = []] = useJson("/v1/items");
  return (
    <Stack direction="horizontal" gap={4}>
      {items.map((p) => (
        <Card key={p.id} style={{ width: 280 }}>
          <Card.Img src="/assets/photo.svg" />
          <Card.Body>
            <Card.Title>{p.name}</Card.Title>
            <p>£{p.price}.00</p>
            <Link to={`/item/${p.id}`}>View item</Link>
          </Card.Body>
        </Card>
      ))}
    </Stack>
  );
}
function Item() {
  const [p] = useJson(`/v1/items/${useParams().id}`);
  const [size, setSize] = useState();
  const [state, setState] = useState();
  const add = () => (size ? post("/v1/basket", { id: p.id, size }).then(() => setState("added")) : setState("size"));
  return (
    p && (
      <Stack gap={3} className="col-6">
        <h2>{p.name}</h2>
        <h4>£{p.price}.00</h4>
        <DropdownButton variant="outline-dark" title={size ?? "Choose size"} onSelect={setSize}>
          {p.options.size.map((v) => (
            <Dropdown.Item key={v} eventKey={v} disabled={p.soldOut.includes(v)}>
              {v}
            </Dropdown.Item>
          ))}
        </DropdownButton>
        <Button onClick={add}>Add to basket</Button>
        {state === "size" && <Alert variant="warning">Don’t forget to pick your size.</Alert>}
        {state === "added" && (
          <Alert variant="success">
            Added. <Link to="/basket">Review basket</Link>
          </Alert>
        )}
      </Stack>
    )
  );
}
function Basket() {
  const [basket] = useJson("/v1/basket");
  const go = useNavigate();
  return (
    basket && (
      <>
        <h2>Your basket</h2>
        {basket.lines.map((l) => (
          <Card body key={l.variant}>
            {l.quantity} × {l.name}, {l.variant} <b>£{l.price}.00</b>
          </Card>
        ))}
        {basket.count ? (
          <Button onClick={() => go("/checkout")}>Checkout securely</Button>
        ) : (
          <p>There’s nothing in your basket.</p>
        )}
      </>
    )
  );
}
function Delivery() {
  const [basket] = useJson("/v1/delivery");
  return (
    basket && (
      <Form>
        {["Email", "Surname", "Address", "Postcode"].map((f) => (
          <Form.Group key={f} controlId={f}>
            <Form.Label>{f}</Form.Label>
            <Form.Control />
          </Form.Group>
        ))}
        <Button onClick={() => post("/v1/payment")}>Pay £{basket.total}.00</Button>
      </Form>
    )
  );
}
const checkout = (
  <Accordion defaultActiveKey="member">
    <Accordion.Item eventKey="member">
      <Accordion.Header>Returning customer</Accordion.Header>
      <Accordion.Body>
        <Form.Control placeholder="Email" />
        <Form.Control type="password" placeholder="Password" />
        <Button>Sign in</Button>
      </Accordion.Body>
    </Accordion.Item>
    <Accordion.Item eventKey="guest">
      <Accordion.Header>Guest checkout</Accordion.Header>
      <Accordion.Collapse eventKey="guest" mountOnEnter>
        <Card.Body className="p-3">
          <Delivery />
        </Card.Body>
      </Accordion.Collapse>
    </Accordion.Item>
  </Accordion>
);
mount(
  <HashRouter>
    <Container>
      <Navbar className="justify-content-between">
        <Link to="/">Pennine Wax Co.</Link>
        <Link to="/basket">Basket</Link>
      </Navbar>
      <Routes>
        <Route path="/" element={<Range />} />
        <Route path="/item/:id" element={<Item />} />
        <Route path="/basket" element={<Basket />} />
        <Route path="/checkout" element={checkout} />
      </Routes>
    </Container>
    <CookieConsent
      overlay
      enableDeclineButton
      declineButtonText="No thanks"
      onAccept={() => answered("cookies")}
      onDecline={() => answered("cookies")}
    >
      This website uses cookies to enhance the user experience.
    </CookieConsent>
  </HashRouter>,
);
