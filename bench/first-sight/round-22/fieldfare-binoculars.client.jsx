import "@mantine/core/styles.css";
import {
  Anchor,
  Button,
  Card,
  Container,
  Drawer,
  Group,
  MantineProvider,
  Modal,
  Select,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Newsletter() {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!sessionStorage.seen) setTimeout(() => setShown(true), 1200);
  }, []);
  const close = () => {
    sessionStorage.seen = 1;
    setShown(false);
  };
  return (
    <Modal opened={shown} onClose={close} title="Get our migration calendar" centered>
      <TextInput label="Email" />
      <Group mt="md">
        <Button onClick={() => post("/store/subscribers").then(close)}>Sign me up</Button>
        <Button variant="subtle" onClick={close}>
          Maybe later
        </Button>
      </Group>
    </Modal>
  );
}
function Checkout() {
  const [cart] = useJson("/store/carts/current/shipping");
  return (
    cart?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post("/store/carts/current/complete");
        }}
      >
        <Title>Shipping address</Title>
        {["Name", "Address", "Postcode", "Email"].map((f) => (
          <TextInput key={f} label={f} name={f.toLowerCase()} required />
        ))}
        <Button type="submit" mt="md">
          Pay £{cart.total}
        </Button>
      </form>
    )
  );
}
function Shop() {
  const [range = []] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/carts/current");
  const [model, setModel] = useState(null);
  const [error, setError] = useState();
  const [opened, setOpened] = useState(false);
  const item = range.find((p) => location.pathname === `/gb/optics/${p.id}`);
  const add = () =>
    model
      ? post("/store/carts/current/line-items", { id: item.id, model })
          .then(setCart)
          .then(() => setOpened(true))
      : setError("Pick a magnification");
  return (
    <>
      <Group component="header" justify="space-between" py="md">
        <Anchor href="/">Fieldfare</Anchor>
        <Button variant="default" onClick={() => setOpened(true)}>
          Basket ({cart?.count ?? 0})
        </Button>
      </Group>
      {item ? (
        <main>
          <Title>{item.name}</Title>
          <img src="/assets/photo.svg" alt="" width="300" />
          <Text size="xl">£{item.price}.00</Text>
          <Select
            label="Magnification"
            placeholder="Pick one"
            data={item.options.model}
            value={model}
            onChange={setModel}
            error={error}
            w={260}
          />
          <Button mt="md" onClick={add}>
            Add to basket
          </Button>
        </main>
      ) : (
        <Group component="main">
          {range.map((p) => (
            <Card key={p.id} withBorder>
              <img src="/assets/photo.svg" alt={p.name} width="240" />
              <Text fw={600}>{p.name}</Text>
              <Text>£{p.price}.00</Text>
              <Button component="a" href={`/gb/optics/${p.id}`} variant="light">
                View details
              </Button>
            </Card>
          ))}
        </Group>
      )}
      <Drawer opened={opened} onClose={() => setOpened(false)} position="right" title="Your basket">
        {cart?.lines.map((l) => (
          <Text key={l.id + l.variant}>
            {l.quantity} × {l.name} {l.variant}, £{l.price}.00
          </Text>
        ))}
        {cart?.count > 0 && (
          <Button component="a" href="/gb/checkout?step=address" fullWidth mt="lg">
            Go to checkout
          </Button>
        )}
      </Drawer>
      <Newsletter />
    </>
  );
}
mount(
  <MantineProvider>
    <Container>{location.pathname === "/gb/checkout" ? <Checkout /> : <Shop />}</Container>
  </MantineProvider>,
);
