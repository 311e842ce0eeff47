import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Zine({ p, added }) {
  const [open, setOpen] = useState(false);
  const [edition, setEdition] = useState("");
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger className="tile">
        <img src="/assets/photo.svg" alt="" width="240" height="240" />
        {p.name} — €{p.price}
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="shade" />
        <Dialog.Content className="box">
          <img src="/assets/photo.svg" alt="" width="240" height="240" />
          <Dialog.Title>{p.name}</Dialog.Title>
          <Dialog.Description>€{p.price}. Two-colour risograph, 32 pages.</Dialog.Description>
          <Select.Root value={edition} onValueChange={setEdition}>
            <Select.Trigger aria-label="Edition">
              <Select.Value placeholder="Choose edition" />
            </Select.Trigger>
            <Select.Portal>
              <Select.Content position="popper" className="menu">
                <Select.Viewport>
                  {p.options.edition.map((v) => (
                    <Select.Item key={v} value={v}>
                      <Select.ItemText>{v}</Select.ItemText>
                    </Select.Item>
                  ))}
                </Select.Viewport>
              </Select.Content>
            </Select.Portal>
          </Select.Root>
          <button
            type="button"
            disabled={!edition}
            onClick={async () => {
              const cart = await post("/api/v2/cart/items", { id: p.id, edition });
              setOpen(false);
              added(cart);
            }}
          >
            Add to tote
          </button>
          <Dialog.Close aria-label="Close">×</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function App() {
  const [products = []] = useJson("/api/v2/products");
  const [cart, setCart] = useJson("/api/v2/cart");
  const [open, setOpen] = useState(false);
  const [paying, setPaying] = useState(false);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <h1>Lowtide Press</h1>
        <Drawer.Trigger>Tote ({cart?.count ?? 0})</Drawer.Trigger>
      </header>
      <main className="grid">
        {products.map((p) => (
          <Zine
            key={p.id}
            p={p}
            added={(c) => {
              setCart(c);
              setOpen(true);
            }}
          />
        ))}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay className="shade" />
        <Drawer.Content className="sheet">
          <Drawer.Title>{paying ? "Where should we post it?" : "Your tote"}</Drawer.Title>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.name} ({line.variant}) × {line.quantity}
            </p>
          ))}
          {paying ? (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                post("/api/v2/orders");
              }}
            >
              <label>
                Email <input name="email" required />
              </label>
              <label>
                Name <input name="name" required />
              </label>
              <label>
                Address <input name="address" required />
              </label>
              <button type="submit">Pay €{cart.total}</button>
            </form>
          ) : (
            <button
              type="button"
              disabled={!cart?.count}
              onClick={() => get("/api/v2/checkout").then(() => setPaying(true))}
            >
              Check out
            </button>
          )}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

mount(<App />);
