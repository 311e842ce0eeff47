import "@mantine/core/styles.css";
import {
  Button,
  Card,
  Checkbox,
  Container,
  Drawer,
  Group,
  MantineProvider,
  SimpleGrid,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Sphagnum() {
  const [jars = []] = useJson("/api/trpc/product.list");
  const [cart, setCart] = useJson("/api/trpc/cart.get");
  const [opened, drawer] = useDisclosure();
  const [agreed, setAgreed] = useState(false);
  const [paying, setPaying] = useState(false);
  const add = (id) => post("/api/trpc/cart.addItem", { id }).then(setCart).then(drawer.open);
  const begin = () =>
    get("/api/trpc/checkout.get").then(() => {
      drawer.close();
      setPaying(true);
    });
  return (
    <Container>
      <Group justify="space-between" py="md">
        <Title>Sphagnum</Title>
        <Button variant="subtle" onClick={drawer.open}>
          Cart {cart?.count}
        </Button>
      </Group>
      {paying ? (
        <form>
          <Title order={2}>Delivery details</Title>
          <TextInput name="email" label="Email" />
          <TextInput name="street" label="Street" />
          <TextInput name="suburb" label="Suburb" />
          <Button mt="md" onClick={() => post("/api/trpc/order.create")}>
            Pay ${cart.total}
          </Button>
        </form>
      ) : (
        <SimpleGrid cols={3}>
          {jars.map((j) => (
            <Card key={j.id} withBorder>
              <img src="/assets/photo.svg" alt={j.name} />
              <Text fw={600}>{j.name}</Text>
              <Text>${j.price}.00</Text>
              <Button onClick={() => add(j.id)}>Add to cart</Button>
            </Card>
          ))}
        </SimpleGrid>
      )}
      <Drawer opened={opened} onClose={drawer.close} position="right" title="Your cart">
        {cart?.lines.map((l) => (
          <Text key={l.id}>
            {l.name} × {l.quantity}
          </Text>
        ))}
        <Checkbox
          my="md"
          checked={agreed}
          onChange={(e) => setAgreed(e.target.checked)}
          label="I agree to the terms of sale for live plants"
        />
        <Button disabled={!agreed || !cart?.count} onClick={begin}>
          Check out
        </Button>
      </Drawer>
    </Container>
  );
}
mount(
  <MantineProvider>
    <Sphagnum />
  </MantineProvider>,
);
