import "@mantine/core/styles.css";
import {
  Button,
  Card,
  Container,
  Group,
  MantineProvider,
  Modal,
  SegmentedControl,
  Stepper,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function TeaRoom() {
  const [teas = []] = useJson("/api/teas");
  const [basket, setBasket] = useJson("/api/basket");
  const [tea, setTea] = useState(null);
  const [format, setFormat] = useState("Tea bags");
  const [step, setStep] = useState(-1);
  const add = async () => {
    setBasket(await post("/api/basket", { id: tea.id, format }));
    setTea(null);
    setStep(0);
  };
  return (
    <Container py="md">
      <Group justify="space-between" mb="xl">
        <Title onClick={() => setStep(-1)}>Fynbos Tea Room</Title>
        <Button variant="light" onClick={() => setStep(0)}>
          Basket ({basket?.count ?? 0})
        </Button>
      </Group>
      {step < 0 ? (
        <Group>
          {teas.map((t) => (
            <Card key={t.id} withBorder>
              <img src="/assets/photo.svg" alt={t.name} width="220" />
              <Title order={3}>{t.name}</Title>
              <Text>R {t.price}.00</Text>
              <Button onClick={() => setTea(t)}>View</Button>
            </Card>
          ))}
        </Group>
      ) : (
        <Stepper active={step}>
          <Stepper.Step label="Basket">
            {basket?.lines.map((l) => (
              <Text key={l.id + l.variant}>
                {l.quantity} × {l.name} ({l.variant}) R {l.price}.00
              </Text>
            ))}
            <Button variant="default" onClick={() => setStep(-1)}>
              Back to the teas
            </Button>{" "}
            <Button disabled={!basket?.count} onClick={() => get("/api/delivery-options").then(() => setStep(1))}>
              Next: delivery
            </Button>
          </Stepper.Step>
          <Stepper.Step label="Delivery">
            <form method="post" action="/api/pay">
              <TextInput name="name" label="Full name" required />
              <TextInput name="email" label="Email" required />
              <TextInput name="street" label="Street address" required />
              <TextInput name="suburb" label="Suburb" />
              <Button type="submit" mt="md">
                Pay R {basket?.total}
              </Button>
            </form>
          </Stepper.Step>
        </Stepper>
      )}
      <Modal opened={!!tea} onClose={() => setTea(null)} title={tea?.name}>
        <Text>R {tea?.price}.00 per 200 g</Text>
        <SegmentedControl data={["Tea bags", "Loose leaf"]} value={format} onChange={setFormat} />
        <Button fullWidth mt="md" onClick={add}>
          Add to basket
        </Button>
      </Modal>
    </Container>
  );
}
mount(
  <MantineProvider>
    <TeaRoom />
  </MantineProvider>,
);
