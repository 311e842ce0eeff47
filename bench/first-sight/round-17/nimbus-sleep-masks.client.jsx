import "@mantine/core/styles.css";
import {
  Button,
  Container,
  Drawer,
  Group,
  MantineProvider,
  Modal,
  Radio,
  Stack,
  TextInput,
  Title,
} from "@mantine/core";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/store/checkout");
  return cart?.count ? (
    <Stack>
      <Title>Delivery details</Title>
      <TextInput name="email" label="Email" />
      <TextInput name="name" label="Full name" />
      <TextInput name="address" label="Address" />
      <Button onClick={() => post("/store/cart/complete")}>Pay ${cart.total}</Button>
    </Stack>
  ) : null;
}
function Landing() {
  const [cart, setCart] = useJson("/store/cart");
  const [plan, setPlan] = useState("quarterly");
  const [drawer, setDrawer] = useState(false);
  const [offer, setOffer] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOffer(!sessionStorage.offered), 1200);
    return () => clearTimeout(timer);
  }, []);
  const dismiss = () => {
    sessionStorage.offered = "1";
    setOffer(false);
  };
  const add = (id) =>
    post("/store/cart/line-items", { id, plan })
      .then(setCart)
      .then(() => setDrawer(true));
  return (
    <>
      <Group justify="space-between" py="md">
        <b>nimbus</b>
        <Button variant="subtle" onClick={() => setDrawer(true)}>
          Cart · {cart?.count ?? 0}
        </Button>
      </Group>
      <Group>
        <img src="/assets/photo.svg" alt="Sleep mask" width="440" />
        <Stack>
          <Title>The Nimbus Mask</Title>
          <span>$39.00</span>
          <Radio.Group value={plan} onChange={setPlan} label="Purchase options">
            <Radio my="xs" value="quarterly" label="Subscribe: a fresh mask every 3 months" />
            <Radio value="once" label="One-time purchase" />
          </Radio.Group>
          <Button onClick={() => add("mask")}>Add to cart — $39</Button>
        </Stack>
      </Group>
      <Drawer opened={drawer} onClose={() => setDrawer(false)} position="right" title="Your cart">
        {cart?.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.name} × {l.quantity}
          </p>
        ))}
        <Group my="xl">
          Pairs well: Travel case, $9
          <Button variant="outline" onClick={() => add("case")}>
            Add
          </Button>
        </Group>
        {cart?.count > 0 && (
          <Button fullWidth component="a" href="/checkout">
            Secure checkout
          </Button>
        )}
      </Drawer>
      <Modal opened={offer} onClose={dismiss} centered zIndex={400} title="Unlock 15% off">
        <TextInput placeholder="Your email" />
        <Button mt="sm" onClick={() => post("/client/subscriptions").then(dismiss)}>
          Continue
        </Button>
        <Button variant="transparent" onClick={dismiss}>
          I’ll pay full price
        </Button>
      </Modal>
    </>
  );
}
mount(
  <MantineProvider>
    <Container>{location.pathname === "/checkout" ? <Checkout /> : <Landing />}</Container>
  </MantineProvider>,
);
