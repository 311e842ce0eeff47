import "@mantine/core/styles.css";
import {
  Button,
  Card,
  Container,
  Drawer,
  Group,
  MantineProvider,
  Select,
  Stack,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Cellar() {
  const [hops = []] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/carts/cart_01H");
  const [pane, setPane] = useState();
  const [format, setFormat] = useState(null);
  const [error, setError] = useState();
  const hop = hops.find((h) => location.pathname === `/us/hops/${h.id}`);
  async function add() {
    if (!format) return setError("Choose a format");
    setCart(await post("/store/carts/cart_01H/line-items", { id: hop.id, format, quantity: 1 }));
    setPane("Cart");
  }
  return (
    <Container>
      <Group justify="space-between" py="lg">
        <a href="/">Yakima Hop Cellar</a>
        <Button variant="subtle" onClick={() => setPane("Cart")}>
          Cart ({cart?.count ?? 0})
        </Button>
      </Group>
      {hop ? (
        <Stack w={360}>
          <img src="/assets/photo.svg" alt={hop.name} />
          <Title>{hop.name}</Title>
          <Text>${hop.price}.00</Text>
          <Select
            label="Format"
            placeholder="Pick one"
            withAsterisk
            data={hop.options.format}
            value={format}
            error={!format && error}
            onChange={setFormat}
          />
          <Button onClick={add}>Add to cart</Button>
        </Stack>
      ) : (
        <Group>
          {hops.map((h) => (
            <Card key={h.id} component="a" href={`/us/hops/${h.id}`} withBorder>
              <img src="/assets/photo.svg" alt="" width="220" />
              <Text fw={600}>{h.name}</Text>
              <Text>${h.price}.00</Text>
            </Card>
          ))}
        </Group>
      )}
      <Drawer opened={Boolean(pane)} onClose={() => setPane()} position="right" title={pane}>
        {cart?.lines.map((l) => (
          <Text key={l.id + l.variant}>
            {l.quantity} × {l.name} ({l.variant})
          </Text>
        ))}
        <Text my="md">Subtotal ${cart?.total}.00</Text>
        {pane === "Checkout" ? (
          <form method="post" action="/store/carts/cart_01H/complete">
            <TextInput required name="email" label="Email" />
            <TextInput required name="street" label="Shipping address" />
            <TextInput required name="zip" label="ZIP" />
            <Button type="submit" mt="md">
              Place order
            </Button>
          </form>
        ) : (
          <Button
            disabled={!cart?.count}
            onClick={() => get("/store/shipping-options").then(() => setPane("Checkout"))}
          >
            Go to checkout
          </Button>
        )}
      </Drawer>
    </Container>
  );
}
mount(
  <MantineProvider>
    <Cellar />
  </MantineProvider>,
);
