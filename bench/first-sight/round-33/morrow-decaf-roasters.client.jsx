import "@mantine/core/styles.css";
import {
  Anchor,
  Button,
  Card,
  Chip,
  Container,
  Drawer,
  Group,
  MantineProvider,
  Modal,
  Stack,
  TextInput,
} from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ id, added }) {
  const [p] = useJson(`/store/products/${id}`);
  const [grind, setGrind] = useState("");
  if (!p) return null;
  return (
    <Group align="start">
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <Stack>
        <h1>{p.name}</h1>
        <Chip.Group value={grind} onChange={setGrind}>
          <Group>
            {p.options.grind.map((v) => (
              <Chip key={v} value={v}>
                {v}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button disabled={!grind} onClick={() => post("/store/cart/items", { id, grind }).then(added)}>
          {grind ? `Add to bag · $${p.price}` : "Select a grind"}
        </Button>
      </Stack>
    </Group>
  );
}

function Checkout() {
  const [cart] = useJson("/store/checkout");
  return cart?.count ? (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/store/orders");
      }}
    >
      <h1>Delivery</h1>
      <TextInput required name="email" label="Email" />
      <TextInput required name="name" label="Name" />
      <TextInput required name="address" label="Street address" />
      <Button type="submit" mt="md">
        Pay ${cart.total}
      </Button>
    </form>
  ) : null;
}

function App() {
  const [products = []] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/cart");
  const [open, setOpen] = useState(false);
  const [offer, setOffer] = useState(!sessionStorage.offer);
  const [, route, id] = location.pathname.split("/");
  const dismiss = () => {
    sessionStorage.offer = "seen";
    setOffer(false);
  };
  return (
    <MantineProvider>
      <Container>
        <Group justify="space-between" py="md">
          <Anchor href="/">Morrow</Anchor>
          <Button variant="subtle" onClick={() => setOpen(true)}>
            Bag ({cart?.count ?? 0})
          </Button>
        </Group>
        {route === "coffee" ? (
          <Product
            id={id}
            added={(c) => {
              setCart(c);
              setOpen(true);
            }}
          />
        ) : route === "checkout" ? (
          <Checkout />
        ) : (
          <Group>
            {products.map((p) => (
              <Card key={p.id} withBorder component="a" href={`/coffee/${p.id}`}>
                <img src="/assets/photo.svg" alt="" width="240" height="240" />
                {p.name} ${p.price}
              </Card>
            ))}
          </Group>
        )}
      </Container>
      <Modal opened={offer} onClose={dismiss} title="15% off your first bag" centered>
        <TextInput placeholder="you@example.com" />
        <Group mt="md">
          <Button onClick={() => post("/newsletter").then(dismiss)}>Unlock offer</Button>
          <Button variant="subtle" onClick={dismiss}>
            Maybe later
          </Button>
        </Group>
      </Modal>
      <Drawer position="right" opened={open} onClose={() => setOpen(false)} title="Your bag">
        {cart?.lines.map((line) => (
          <p key={line.id + line.variant}>
            {line.name} ({line.variant}) × {line.quantity}
          </p>
        ))}
        {cart?.count > 0 && (
          <Button component="a" href="/checkout">
            Go to checkout
          </Button>
        )}
      </Drawer>
    </MantineProvider>
  );
}

mount(<App />);
