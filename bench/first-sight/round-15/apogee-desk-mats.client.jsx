import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const ADD = "mutation AddLines($lines: [CartLineInput!]!) { cartLinesAdd(lines: $lines) { cart { ...Cart } } }";

function App() {
  const [products] = useJson("/api/catalog");
  const [bag, setBag] = useJson("/api/bag");
  const [open, setOpen] = useState(false);
  const [size, setSize] = useState("");
  if (!products || !bag) return null;
  const mat = products.find((p) => location.pathname === `/products/${p.id}`);
  async function add() {
    const { data } = await post("/api/2025-01/graphql.json", {
      query: ADD,
      variables: { lines: [{ merchandiseId: mat.id, size, quantity: 1 }] },
    });
    setBag(data.cartLinesAdd.cart);
    setOpen(true);
  }
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">APOGEE</a>
        <Dialog.Trigger>Bag ({bag.count})</Dialog.Trigger>
      </header>
      <main className="grid">
        {mat ? (
          <>
            <img src="/assets/photo.svg" alt="" width="480" />
            <div>
              <h1>{mat.name}</h1>
              <p>${mat.price}.00</p>
              <Select.Root value={size} onValueChange={setSize}>
                <Select.Trigger aria-label="Size">
                  <Select.Value placeholder="Select a size" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content position="popper">
                    <Select.Viewport>
                      {mat.options.size.map((v) => (
                        <Select.Item key={v} value={v}>
                          <Select.ItemText>{v}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
              <button type="button" disabled={!size} onClick={add}>
                Add to bag
              </button>
            </div>
          </>
        ) : (
          products.map((p) => (
            <a key={p.id} href={`/products/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="300" />
              <h4>{p.name}</h4>${p.price}.00
            </a>
          ))
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="sheet" aria-describedby={undefined}>
          <Dialog.Title>Your bag</Dialog.Title>
          {bag.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          <p>Subtotal ${bag.total}.00</p>
          {bag.count > 0 && <a href="/cart/c/Z2NwLXVz">Continue to Checkout →</a>}{" "}
          <Dialog.Close aria-label="Close">×</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
mount(<App />);
