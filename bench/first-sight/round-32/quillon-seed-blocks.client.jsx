import {
  Alert,
  Anchor,
  Button,
  Card,
  Chip,
  Container,
  Group,
  MantineProvider,
  Radio,
  Stepper,
  TextInput,
} from "@mantine/core";
import "@mantine/core/styles.css";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <Group>
      {products.map((p) => (
        <Card withBorder key={p.id} component={Link} to={`/p/${p.id}`}>
          <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
          <h3>{p.name}</h3>£{p.price}
        </Card>
      ))}
    </Group>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [pin, setPin] = useState(null);
  const [done, setDone] = useState(false);
  if (!p) return null;
  return (
    <>
      <h1>{p.name}</h1>
      <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
      <p>£{p.price}</p>
      <Radio.Group value="once" label="Purchase type">
        <Radio value="once" label="One-time purchase" />
      </Radio.Group>
      <Chip.Group value={pin} onChange={setPin}>
        <Group my="md">
          {p.options.pin.map((v) => (
            <Chip key={v} value={v}>
              {v}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      <Button disabled={!pin} onClick={() => post("/api/cart/items", { id: p.id, pin }).then(() => setDone(true))}>
        Add to basket
      </Button>
      {done && (
        <Alert mt="md" title="Added">
          <Link to="/basket">Review basket</Link>
        </Alert>
      )}
    </>
  );
}

function Delivery() {
  const [cart] = useJson("/api/checkout");
  return (
    cart && (
      <form method="post" action="/api/orders">
        <TextInput required name="email" label="Email" />
        <TextInput required name="address" label="Address" />
        <TextInput required name="postcode" label="Postcode" />
        <Button type="submit" mt="md">
          Pay £{cart.total}
        </Button>
      </form>
    )
  );
}

function Basket() {
  const [cart] = useJson("/api/cart");
  const [step, setStep] = useState(0);
  if (!cart?.count) return cart ? <p>Your basket is empty.</p> : null;
  return (
    <Stepper active={step}>
      <Stepper.Step label="Basket">
        {cart?.lines.map((line) => (
          <p key={line.id + line.variant}>
            {line.quantity} × {line.name} <small>{line.variant}</small>
          </p>
        ))}
        <Button onClick={() => setStep(1)}>Continue to delivery</Button>
      </Stepper.Step>
      <Stepper.Step label="Delivery">
        <Delivery />
      </Stepper.Step>
    </Stepper>
  );
}

mount(
  <MantineProvider>
    <HashRouter>
      <Container>
        <Group py="lg" justify="space-between">
          <Anchor component={Link} to="/">
            Quillon
          </Anchor>
          <Anchor component={Link} to="/basket">
            Basket
          </Anchor>
        </Group>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product />} />
          <Route path="/basket" element={<Basket />} />
        </Routes>
      </Container>
      <CookieConsent buttonText="Got it" onAccept={() => answered("cookies")}>
        We use cookies to see which pages grow.
      </CookieConsent>
    </HashRouter>
  </MantineProvider>,
);
