import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const gql = (query, variables) => post("/api/2025-01/graphql.json", { query, variables }).then((r) => r.data);
const FIELDS = "cart { checkoutUrl lines { name quantity } }";
function Goldfinch({ products, cart: first }) {
  const [cart, setCart] = useState(first);
  const [metal, setMetal] = useState("");
  const [open, setOpen] = useState(false);
  const piece = products.find((p) => location.pathname === `/product/${p.id}`);
  async function add() {
    const next = await gql(`mutation Add($lines: [CartLineInput!]!) { cartLinesAdd(lines: $lines) { ${FIELDS} } }`, {
      lines: [{ merchandiseId: piece.id, quantity: 1, attributes: { metal } }],
    });
    setCart(next.cart);
    setOpen(true);
  }
  return (
    <Drawer.Root direction="right" open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">GOLDFINCH</a>
        <Drawer.Trigger>Bag {cart.count}</Drawer.Trigger>
      </header>
      <main className="grid">
        {piece ? (
          <>
            <img src="/assets/photo.svg" width="440" alt={piece.name} />
            <section>
              <h1>{piece.name}</h1>
              <p>${piece.price} USD</p>
              <Select.Root value={metal} onValueChange={setMetal}>
                <Select.Trigger aria-label="Metal">
                  <Select.Value placeholder="Select metal" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content className="menu" position="popper">
                    <Select.Viewport>
                      {piece.options.metal.map((m) => (
                        <Select.Item key={m} value={m}>
                          <Select.ItemText>{m}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
              <p>
                <button type="button" disabled={!metal} onClick={add}>
                  {metal ? "Add to bag" : "Please select an option"}
                </button>
              </p>
            </section>
          </>
        ) : (
          products.map((p) => (
            <a key={p.id} href={`/product/${p.id}`}>
              <img src="/assets/photo.svg" width="320" alt="" />
              <h2>{p.name}</h2>${p.price} USD
            </a>
          ))
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay className="veil" />
        <Drawer.Content className="sheet">
          <Drawer.Title>My bag</Drawer.Title>
          <Drawer.Description>Taxes calculated at checkout</Drawer.Description>
          {cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          {cart.count > 0 && <a href={cart.checkoutUrl}>Proceed to Checkout</a>} <Drawer.Close>Close</Drawer.Close>
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
gql(`query Shop { products { id name price } ${FIELDS} }`).then((data) => mount(<Goldfinch {...data} />));
