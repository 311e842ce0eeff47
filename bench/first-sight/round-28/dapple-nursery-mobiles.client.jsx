import "@mantine/core/styles.css";
import { Button, Card, Chip, Drawer, Group, MantineProvider, Modal, PasswordInput, TextInput } from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Delivery details</h1>
        <TextInput name="email" label="Email" required />
        <TextInput name="name" label="Name" required />
        <TextInput name="postcode" label="Postcode" required />
        <Button type="submit" mt="md">
          Pay now
        </Button>
      </form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [palette, setPalette] = useState(null);
  const [layer, setLayer] = useState();
  const [error, setError] = useState("");
  const p = products?.find(({ id }) => location.pathname === `/mobiles/${id}`);
  async function add() {
    if (!palette) return setError("Pick a palette first");
    setCart(await post("/api/cart/lines", { id: p.id, palette }));
    setLayer("basket");
  }
  return (
    <MantineProvider>
      <header>
        <a href="/">dapple</a>
        <Button variant="subtle" onClick={() => setLayer("basket")}>
          Basket · {cart?.count}
        </Button>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <p>£{p.price}</p>
            <Chip.Group value={palette} onChange={setPalette}>
              <Group>
                {p.options.palette.map((v) => (
                  <Chip key={v} value={v}>
                    {v}
                  </Chip>
                ))}
              </Group>
            </Chip.Group>
            <p role="alert">{!palette && error}</p>
            <Button onClick={add}>Add to basket</Button>
          </>
        ) : (
          <Group>
            {products?.map((item) => (
              <Card key={item.id} component="a" href={`/mobiles/${item.id}`} withBorder>
                <img src="/assets/photo.svg" alt="" width="220" />
                <h3>{item.name}</h3>£{item.price}
              </Card>
            ))}
          </Group>
        )}
      </main>
      <Drawer position="right" title="Basket" opened={layer === "basket"} onClose={() => setLayer()}>
        {cart?.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.quantity} × {l.name} ({l.variant})
          </p>
        ))}
        <Button disabled={!cart?.count} onClick={() => setLayer("who")}>
          Go to checkout
        </Button>
      </Drawer>
      <Modal title="Welcome back" opened={layer === "who"} onClose={() => setLayer()}>
        <TextInput label="Username" />
        <PasswordInput label="Password" />
        <Group mt="md">
          <Button disabled>Sign in</Button>
          <Button component="a" href="/checkout" variant="subtle">
            Continue as guest
          </Button>
        </Group>
      </Modal>
    </MantineProvider>
  );
}
mount(<App />);
