import "@mantine/core/styles.css";
import {
  Alert,
  Button,
  Card,
  Checkbox,
  Chip,
  Container,
  Group,
  MantineProvider,
  Stack,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const CART = "/store/carts/cart_01J";
function Range() {
  const [all = []] = useJson("/store/products");
  return (
    <Group>
      {all.map((p) => (
        <Card withBorder key={p.id}>
          <img src="/assets/photo.svg" width={200} alt="" />
          <Title order={3}>{p.name}</Title>${p.price}.00
          <Button component={Link} to={p.id}>
            View details
          </Button>
        </Card>
      ))}
    </Group>
  );
}
function Instrument() {
  const [p] = useJson(`/store/products/${useParams().id}`);
  const [zone, setZone] = useState();
  const [state, setState] = useState();
  return (
    p && (
      <Stack>
        <Title>{p.name}</Title>
        <p>${p.price}.00</p>Balanced for hemisphere
        <Chip.Group onChange={setZone}>
          <Group>
            {p.options.zone.map((z) => (
              <Chip key={z} value={z}>
                {z}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button
          onClick={() =>
            zone ? post(`${CART}/line-items`, { id: p.id, zone }).then(() => setState("added")) : setState("missing")
          }
        >
          Add to bag
        </Button>
        {state === "missing" && <Alert color="red">Pick a hemisphere first</Alert>}
        {state === "added" && (
          <Alert>
            Added. <Link to="/bag">Review bag</Link>
          </Alert>
        )}
      </Stack>
    )
  );
}
function Bag() {
  const [cart] = useJson(CART);
  const [agreed, setAgreed] = useState(false);
  const go = useNavigate();
  if (!cart?.count) return cart && <p>Your bag is empty.</p>;
  return (
    <Stack>
      <Title>Your bag</Title>
      {cart.lines.map((l) => (
        <p key={l.variant}>
          {l.name} ({l.variant}) × {l.quantity}
        </p>
      ))}
      <b>Subtotal ${cart.total}.00</b>
      <Checkbox label="I agree with the terms and conditions" onChange={(e) => setAgreed(e.target.checked)} />
      <Button disabled={!agreed} onClick={() => go("/details")}>
        Secure checkout
      </Button>
    </Stack>
  );
}
function Details() {
  const [cart] = useJson("/store/shipping-options");
  return (
    cart?.count > 0 && (
      <Stack>
        <Title>Where should it go?</Title>
        <TextInput name="email" label="Email" />
        <TextInput label="Street address" />
        <TextInput label="City" />
        <Button onClick={() => post(`${CART}/complete`)}>Place order</Button>
      </Stack>
    )
  );
}
mount(
  <MantineProvider>
    <HashRouter>
      <Container size="sm">
        <Group py="lg">
          <Link to="/">Lodestar</Link>
          <Link to="/instruments">Instruments</Link>
          <Link to="/bag">Bag</Link>
        </Group>
        <Routes>
          <Route
            path="/"
            element={
              <>
                <Title>Find your way</Title>
                <Button component={Link} to="/instruments">
                  Browse instruments
                </Button>
              </>
            }
          />
          <Route path="/instruments" element={<Range />} />
          <Route path="/instruments/:id" element={<Instrument />} />
          <Route path="/bag" element={<Bag />} />
          <Route path="/details" element={<Details />} />
        </Routes>
      </Container>
    </HashRouter>
  </MantineProvider>,
);
