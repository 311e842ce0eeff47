import { Button, Card, Chip, Group, MantineProvider, Modal, Stack, TextInput } from "@mantine/core";
import { answered, get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [item, setItem] = useState();
  const [layout, setLayout] = useState(null);
  const [view, setView] = useState("shop");
  async function add() {
    setCart(await post("/api/cart/items", { id: item.id, layout }));
    setItem();
    setView("cart");
  }
  return (
    <MantineProvider>
      <header>
        <Button variant="subtle" onClick={() => setView("shop")}>
          Quillon
        </Button>
        <Button variant="light" onClick={() => setView("cart")}>
          Cart · {cart?.count ?? 0}
        </Button>
      </header>
      <main>
        {view === "shop" && (
          <Group>
            {products.map((product) => (
              <Card key={product.id} withBorder>
                <img src="/assets/photo.svg" alt="" width="220" />
                <h3>{product.name}</h3>
                <p>${product.price}.00</p>
                <Button variant="default" onClick={() => setItem(product)}>
                  Quick view
                </Button>
              </Card>
            ))}
          </Group>
        )}
        {view === "cart" && (
          <>
            <h1>Cart</h1>
            {cart?.lines.map((line) => (
              <p key={line.id}>
                {line.name} ({line.variant}) × {line.quantity}, ${line.price}.00
              </p>
            ))}
            <Button disabled={!cart?.count} onClick={() => setView("who")}>
              Go to checkout
            </Button>
          </>
        )}
        {view === "who" && (
          <Stack w={360}>
            <h1>How would you like to continue?</h1>
            <Button disabled>Sign in with a passkey</Button>
            <Button variant="default" onClick={() => get("/api/checkout").then(() => setView("details"))}>
              Continue as guest
            </Button>
          </Stack>
        )}
        {view === "details" && (
          <Stack w={420}>
            <h1>Shipping</h1>
            <TextInput name="email" label="Email" />
            <TextInput name="name" label="Name" />
            <TextInput name="address" label="Address" />
            <Button onClick={() => post("/api/orders")}>Place order</Button>
          </Stack>
        )}
      </main>
      <Modal opened={Boolean(item)} onClose={() => setItem()} title={item?.name}>
        <Stack>
          <p>${item?.price}.00</p>
          <Chip.Group value={layout} onChange={setLayout}>
            <Group>
              Layout{" "}
              {item?.options.layout.map((value) => (
                <Chip key={value} value={value}>
                  {value}
                </Chip>
              ))}
            </Group>
          </Chip.Group>
          <Button disabled={!layout} onClick={add}>
            Add to cart
          </Button>
        </Stack>
      </Modal>
      <CookieConsent onAccept={() => answered("cookies")}>We use cookies to count visits.</CookieConsent>
    </MantineProvider>
  );
}
mount(<App />);
