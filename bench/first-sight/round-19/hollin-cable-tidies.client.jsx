import "@mantine/core/styles.css";
import {
  Anchor,
  Button,
  Card,
  Chip,
  Container,
  Group,
  MantineProvider,
  Modal,
  Notification,
  PasswordInput,
  TextInput,
  Title,
} from "@mantine/core";
import { useHash } from "@mantine/hooks";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const CART = "/store/carts/cart_01J";
function Address() {
  const [ready] = useJson("/store/shipping-options");
  return (
    ready?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post(`${CART}/complete`);
        }}
      >
        <Title>Checkout</Title>
        <TextInput label="Full name" required />
        <TextInput name="street" label="Street" required />
        <TextInput label="Email" required />
        <Button type="submit">Complete order</Button>
      </form>
    )
  );
}
function Hollin() {
  const [hash, go] = useHash();
  const [items = []] = useJson("/store/products");
  const [cart, setCart] = useJson(CART);
  const [pack, setPack] = useState(null);
  const [added, setAdded] = useState(false);
  const [asking, setAsking] = useState(false);
  const item = items.find((i) => hash === `#/item/${i.id}`);
  let view = (
    <Group>
      {items.map((i) => (
        <Card key={i.id} withBorder>
          <img src="/assets/photo.svg" width="220" alt="" />
          <b>{i.name}</b>€{i.price}
          <Button component="a" href={`#/item/${i.id}`}>
            Details
          </Button>
        </Card>
      ))}
    </Group>
  );
  if (item)
    view = (
      <>
        <Title>{item.name}</Title>
        <p>€{item.price}</p>
        <Chip.Group value={pack} onChange={setPack}>
          <Group my="md">
            {item.options.pack.map((p) => (
              <Chip key={p} value={p}>
                {p}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button
          disabled={!pack}
          onClick={async () => {
            setCart(await post(`${CART}/line-items`, { id: item.id, pack }));
            setAdded(true);
          }}
        >
          Add to cart
        </Button>
        {added && (
          <Notification title="Added" onClose={() => setAdded(false)}>
            <a href="#/cart">Go to cart</a>
          </Notification>
        )}
      </>
    );
  if (hash === "#/cart")
    view = (
      <>
        <Title>Cart</Title>
        {cart?.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.name}, {l.variant}. Quantity {l.quantity}
          </p>
        ))}
        {cart?.count ? <Button onClick={() => setAsking(true)}>Checkout</Button> : "Nothing here yet."}
      </>
    );
  if (hash === "#/checkout") view = <Address />;
  return (
    <Container>
      <Group py="lg">
        <Anchor href="#/">hollin.</Anchor>
        <Anchor href="#/cart">Cart ({cart?.count})</Anchor>
      </Group>
      {view}
      <Modal opened={asking} onClose={() => setAsking(false)} title="Have an account?">
        <TextInput label="Username" />
        <PasswordInput label="Password" />
        <Group mt="md">
          <Button onClick={() => post("/auth/customer")}>Sign in</Button>
          <Button
            variant="subtle"
            onClick={() => {
              setAsking(false);
              go("/checkout");
            }}
          >
            Continue as guest
          </Button>
        </Group>
      </Modal>
    </Container>
  );
}
mount(
  <MantineProvider>
    <Hollin />
  </MantineProvider>,
);
