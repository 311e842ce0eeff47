import "@mantine/core/styles.css";
import { Button, Card, Drawer, MantineProvider } from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const mutate = (operationName, variables) => post("/graphql", { operationName, variables }).then(({ data }) => data);

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [order, setOrder] = useState();
  async function add(id) {
    setCart((await mutate("CartAdd", { id })).cart);
    setOpen(true);
  }
  if (order)
    return (
      <main>
        <h1>Order {order.number} is on its way</h1>
      </main>
    );
  return (
    <>
      <header>
        <b>Fleetwise Supplies</b>
        <span>Depot 14</span>
        <Button variant="light" onClick={() => setOpen(true)}>
          Cart ({cart?.count ?? 0})
        </Button>
      </header>
      <main className="grid">
        {products.map(({ id, name, price }) => (
          <Card key={id} withBorder>
            <img src="/assets/photo.svg" alt="" width="200" />
            <h3>{name}</h3>
            <p>£{price}.00</p>
            <button type="button" onClick={() => add(id)}>
              Add to cart
            </button>
          </Card>
        ))}
      </main>
      <Drawer opened={open} onClose={() => setOpen(false)} position="right" title="Cart">
        {cart?.lines.map((line) => (
          <p key={line.id}>
            {line.quantity} × {line.name}
          </p>
        ))}
        <Button disabled={!cart?.count} onClick={() => mutate("CartAdvance").then((data) => setOrder(data.order))}>
          Continue to checkout
        </Button>
      </Drawer>
    </>
  );
}

mount(
  <MantineProvider>
    <App />
  </MantineProvider>,
);
