import "@mantine/core/styles.css";
import { Button, Card, Chip, Container, Drawer, Group, MantineProvider, Modal, TextInput, Title } from "@mantine/core";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { answered, get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Fernhill() {
  const [poles = []] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/carts/cart_01J");
  const [pole, setPole] = useState();
  const [height, setHeight] = useState(null);
  const [step, setStep] = useState();
  async function add() {
    setCart(await post("/store/carts/cart_01J/line-items", { id: pole.id, height }));
    setPole();
    setStep("Basket");
  }
  return (
    <Container py="xl">
      <Group justify="space-between">
        <Title>Give it something to climb</Title>
        <Button variant="light" onClick={() => setStep("Basket")}>
          Basket ({cart?.count ?? 0})
        </Button>
      </Group>
      <Group mt="xl">
        {poles.map((p) => (
          <Card key={p.id} withBorder>
            <img src="/assets/photo.svg" width="260" alt={p.name} />
            <h3>{p.name}</h3>
            <p>NZ${p.price}.00</p>
            <Button onClick={() => setPole(p)}>View details</Button>
          </Card>
        ))}
      </Group>
      <Modal opened={!!pole} onClose={() => setPole()} title={pole?.name}>
        <p>NZ${pole?.price}.00</p>
        <Chip.Group value={height} onChange={setHeight}>
          <Group>
            {pole?.options.height.map((h) => (
              <Chip key={h} value={h}>
                {h}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button mt="md" disabled={!height} onClick={add}>
          Add to basket
        </Button>
      </Modal>
      <Drawer position="right" opened={!!step} onClose={() => setStep()} title={step}>
        {cart?.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.quantity} × {l.name} ({l.variant})
          </p>
        ))}
        {step === "Checkout" ? (
          <>
            <TextInput name="email" label="Email" />
            <TextInput name="address" label="Delivery address" />
            <TextInput name="suburb" label="Suburb" />
            <Button mt="md" onClick={() => post("/store/carts/cart_01J/complete")}>
              Place order
            </Button>
          </>
        ) : (
          <Button
            disabled={!cart?.count}
            onClick={() => get("/store/shipping-options").then(() => setStep("Checkout"))}
          >
            Go to checkout
          </Button>
        )}
      </Drawer>
      <CookieConsent onAccept={() => answered("cookies")}>We use cookies to see which pages grow best.</CookieConsent>
    </Container>
  );
}
mount(
  <MantineProvider>
    <Fernhill />
  </MantineProvider>,
);
