import "@mantine/core/styles.css";
import { Button, Card, Chip, Container, Drawer, Group, MantineProvider, Text, TextInput, Title } from "@mantine/core";
import { useDisclosure, useHash } from "@mantine/hooks";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Delivery() {
  const [basket] = useJson("/rest/delivery");
  return (
    basket?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post("/rest/purchase");
        }}
      >
        <Title>Delivery</Title>
        <TextInput name="name" label="Full name" required />
        <TextInput name="email" label="Email" required />
        <TextInput name="postcode" label="Postcode" required />
        <Button type="submit">Pay £{basket.total}</Button>
      </form>
    )
  );
}
function Shop() {
  const [hash] = useHash();
  const [bulbs = []] = useJson("/rest/bulbs");
  const [basket, setBasket] = useJson("/rest/basket");
  const [shown, drawer] = useDisclosure();
  const [fitting, setFitting] = useState(null);
  const [missing, setMissing] = useState(false);
  const bulb = bulbs.find((b) => hash === `#/bulb/${b.id}`);
  const add = () =>
    fitting ? post("/rest/basket", { id: bulb.id, fitting }).then(setBasket).then(drawer.open) : setMissing(true);
  return (
    <Container>
      <Group justify="space-between" py="lg">
        <a href="#/">Photon</a>
        <Button variant="light" onClick={drawer.open}>
          Basket · {basket?.count}
        </Button>
      </Group>
      {hash === "#/delivery" ? (
        <Delivery />
      ) : bulb ? (
        <>
          <Title>{bulb.name}</Title>
          <img src="/assets/photo.svg" alt="" width="280" />
          <Text>£{bulb.price}.00</Text>
          <Text>Fitting</Text>
          <Chip.Group value={fitting} onChange={setFitting}>
            <Group my="sm">
              {bulb.options.fitting.map((f) => (
                <Chip key={f} value={f}>
                  {f}
                </Chip>
              ))}
            </Group>
          </Chip.Group>
          {missing && !fitting && <Text c="red">Choose a fitting</Text>}
          <Button onClick={add}>Add to basket</Button>
        </>
      ) : (
        <Group>
          {bulbs.map((b) => (
            <Card key={b.id} withBorder>
              <img src="/assets/photo.svg" alt="" width="200" />
              <Text fw={600}>{b.name}</Text>£{b.price}.00
              <Button component="a" href={`#/bulb/${b.id}`}>
                View details
              </Button>
            </Card>
          ))}
        </Group>
      )}
      <Drawer opened={shown} onClose={drawer.close} position="right" title="Basket">
        {basket?.lines.map((l) => (
          <Text key={l.id + l.variant}>
            {l.quantity} × {l.name} £{l.price}.00
          </Text>
        ))}
        {basket?.count > 0 && (
          <Button component="a" href="#/delivery" onClick={drawer.close}>
            Go to checkout
          </Button>
        )}
      </Drawer>
      <CookieConsent onAccept={() => answered("cookies")}>
        This website uses cookies to enhance the user experience.
      </CookieConsent>
    </Container>
  );
}
mount(
  <MantineProvider>
    <Shop />
  </MantineProvider>,
);
