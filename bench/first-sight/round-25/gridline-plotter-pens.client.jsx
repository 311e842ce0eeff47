import "@mantine/core/styles.css";
import { Button, Card, Container, Group, MantineProvider, Modal, Select, Stepper, TextInput } from "@mantine/core";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [items] = useJson("/v1/items");
  const [cart, setCart] = useJson("/v1/basket");
  const [item, setItem] = useState();
  const [format, setFormat] = useState(null);
  const [error, setError] = useState();
  const [step, setStep] = useState(-1);
  async function add() {
    if (!format) return setError("Choose a format");
    setCart(await post("/v1/basket/lines", { id: item.id, format }));
    setItem();
    setStep(0);
  }
  return (
    <Container>
      <Group justify="space-between">
        <h1>Gridline</h1>
        <Button variant="subtle" onClick={() => setStep(-1)}>
          Shop
        </Button>
        <Button variant="light" onClick={() => setStep(0)}>
          Cart ({cart?.count ?? 0})
        </Button>
      </Group>
      {step < 0 ? (
        <Group>
          {items?.map((p) => (
            <Card key={p.id} withBorder>
              <img src="/assets/photo.svg" width="200" alt={p.name} />
              <h3>{p.name}</h3>
              <p>€{p.price}.00</p>
              <Button onClick={() => setItem(p)}>View details</Button>
            </Card>
          ))}
        </Group>
      ) : (
        <Stepper active={step}>
          <Stepper.Step label="Cart">
            {cart?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.quantity} × {l.name} €{l.price}.00
              </p>
            ))}
            <Button disabled={!cart?.count} onClick={() => get("/v1/delivery").then(() => setStep(1))}>
              Continue to delivery
            </Button>
          </Stepper.Step>
          <Stepper.Step label="Delivery">
            <form
              onSubmit={(e) => {
                e.preventDefault();
                post("/v1/orders");
              }}
            >
              <TextInput label="Name" name="name" required />
              <TextInput label="Street" name="street" required />
              <TextInput label="Email" name="email" required />
              <Button type="submit">Order on invoice</Button>
            </form>
          </Stepper.Step>
        </Stepper>
      )}
      <Modal opened={Boolean(item)} onClose={() => setItem()} title={item?.name}>
        <p>€{item?.price}.00</p>
        <Select
          label="Format"
          placeholder="Pick one"
          data={item?.options.format}
          value={format}
          onChange={setFormat}
          error={error}
        />
        <Button mt="md" onClick={add}>
          Add to cart
        </Button>
      </Modal>
    </Container>
  );
}
mount(
  <MantineProvider>
    <App />
  </MantineProvider>,
);
