import "@mantine/core/styles.css";
import { Button, Card, Drawer, MantineProvider } from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [items] = useJson("/api/swag");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [done, setDone] = useState();
  return (
    <>
      <header>
        <h1>Team Swag</h1>
        <span>Allowance: $150</span>
        <Button onClick={() => setOpen(true)}>Cart ({cart?.count})</Button>
      </header>
      <main className="grid">
        {items?.map((p) => (
          <Card key={p.id} withBorder>
            <img src="/assets/photo.svg" width="200" alt="" />
            <h3>{p.name}</h3>
            <p>${p.price}.00</p>
            <Button
              onClick={async () => {
                setCart(await post("/api/cart/add", { id: p.id }));
                setOpen(true);
              }}
            >
              Add to cart
            </Button>
          </Card>
        ))}
      </main>
      <Drawer position="right" title="Cart" opened={open} onClose={() => setOpen(false)}>
        {done ? (
          <h2>On its way to your desk: #{done.number}</h2>
        ) : (
          <>
            {cart?.lines.map((l) => (
              <p key={l.id}>
                {l.name} × {l.quantity}
              </p>
            ))}
            <p>Covered by your allowance. Due today: $0.00</p>
            <Button
              disabled={!cart?.count}
              onClick={() => post("/graphql", { query: "mutation { cartAdvance { number } }" }).then(setDone)}
            >
              Continue
            </Button>
          </>
        )}
      </Drawer>
    </>
  );
}
mount(
  <MantineProvider>
    <App />
  </MantineProvider>,
);
