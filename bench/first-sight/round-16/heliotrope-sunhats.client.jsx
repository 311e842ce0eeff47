import "@mantine/core/styles.css";
import {
  Anchor,
  Button,
  Card,
  Chip,
  Container,
  Drawer,
  Group,
  Image,
  MantineProvider,
  Skeleton,
  Stepper,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { BrowserRouter, Link, useLocation } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Steps() {
  const [basket] = useJson("/store/basket/checkout");
  if (!basket?.count) return <Skeleton h={200} />;
  return (
    <Stepper active={0}>
      <Stepper.Step label="Your details">
        <TextInput label="Email" autoComplete="email" required />
        <TextInput label="Full name" autoComplete="name" required />
        <TextInput label="Postcode" autoComplete="postal-code" required />
        <Button mt="md">Next step</Button>
      </Stepper.Step>
      <Stepper.Step label="Delivery" />
      <Stepper.Step label="Payment" />
    </Stepper>
  );
}
function Hats() {
  const { pathname } = useLocation();
  const [hats = []] = useJson("/store/hats");
  const [basket, setBasket] = useJson("/store/basket");
  const [size, setSize] = useState(null);
  const [missing, setMissing] = useState(false);
  const [opened, setOpened] = useState(false);
  const hat = hats.find((h) => pathname.endsWith(h.id));
  async function add() {
    setMissing(!size);
    if (!size) return;
    setBasket(await post("/store/basket/line-items", { id: hat.id, size }));
    setOpened(true);
  }
  return (
    <Container>
      <Group justify="space-between" py="lg">
        <Anchor component={Link} to="/">
          Heliotrope
        </Anchor>
        <Button variant="subtle" onClick={() => setOpened(true)}>
          Basket · {basket?.count ?? 0}
        </Button>
      </Group>
      {pathname === "/" && (
        <Group>
          {hats.map((h) => (
            <Card key={h.id} component={Link} to={`/hats/${h.id}`} withBorder>
              <Image src="/assets/photo.svg" w={240} alt="" />
              <Text>{h.name}</Text>
              <Text>£{h.price}.00</Text>
            </Card>
          ))}
        </Group>
      )}
      {hat && (
        <Group align="start">
          <Image src="/assets/photo.svg" w={380} alt={hat.name} />
          <div>
            <Title>{hat.name}</Title>
            <Text>£{hat.price}.00</Text>
            <Text>Size</Text>
            <Chip.Group value={size} onChange={setSize}>
              <Group my="sm">
                {hat.options.size.map((v) => (
                  <Chip key={v} value={v}>
                    {v}
                  </Chip>
                ))}
              </Group>
            </Chip.Group>
            {missing && <Text c="red">Pick a size first</Text>}
            <Button onClick={add}>Add to basket</Button>
          </div>
        </Group>
      )}
      {pathname === "/checkout" && <Steps />}
      <Drawer opened={opened} onClose={() => setOpened(false)} position="right" title="Your basket">
        {basket?.lines.map((l) => (
          <Text key={l.variant}>
            {l.quantity} × {l.name} ({l.variant})
          </Text>
        ))}
        {basket?.count ? (
          <Button component={Link} to="/checkout" onClick={() => setOpened(false)}>
            Go to checkout
          </Button>
        ) : (
          <Text>Nothing here yet.</Text>
        )}
      </Drawer>
    </Container>
  );
}
mount(
  <MantineProvider>
    <BrowserRouter>
      <Hats />
    </BrowserRouter>
  </MantineProvider>,
);
