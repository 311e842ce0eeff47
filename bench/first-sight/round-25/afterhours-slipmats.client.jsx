import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [items] = useJson("/api/merch");
  const [cart, setCart] = useJson("/api/crate");
  const [size, setSize] = useState("");
  const [note, setNote] = useState("");
  const [paying, setPaying] = useState(false);
  const p = items?.find((i) => location.pathname === `/merch/${i.id}`);
  async function add() {
    if (!size) return setNote("Pick a size first");
    setCart(await post("/api/crate/add", { id: p.id, size }));
    setNote("In your crate ✓");
  }
  return (
    <Drawer.Root>
      <header>
        <a href="/">AFTERHOURS</a>
        <Drawer.Trigger aria-label="Shopping cart">🛒 {cart?.count}</Drawer.Trigger>
      </header>
      <main>
        {p ? (
          <>
            <h1>{p.name}</h1>
            <p>${p.price}.00</p>
            <Select.Root value={size} onValueChange={setSize}>
              <Select.Trigger aria-label="Size">
                <Select.Value placeholder="Size" />
              </Select.Trigger>
              <Select.Portal>
                <Select.Content className="menu" position="popper">
                  <Select.Viewport>
                    {p.options.size.map((v) => (
                      <Select.Item key={v} value={v}>
                        <Select.ItemText>{v}</Select.ItemText>
                      </Select.Item>
                    ))}
                  </Select.Viewport>
                </Select.Content>
              </Select.Portal>
            </Select.Root>{" "}
            <button type="button" onClick={add}>
              Add to crate
            </button>
            <p role="status">{note}</p>
          </>
        ) : (
          <div className="grid">
            {items?.map((i) => (
              <a key={i.id} href={`/merch/${i.id}`}>
                <img src="/assets/photo.svg" width="260" alt="" />
                {i.name} ${i.price}
              </a>
            ))}
          </div>
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay className="shade" />
        <Drawer.Content className="sheet">
          <Drawer.Title>{paying ? "Shipping details" : "Cart"}</Drawer.Title>
          <Drawer.Description>Subtotal ${cart?.total}.00</Drawer.Description>
          {paying ? (
            <form
              onSubmit={(e) => {
                e.preventDefault();
                post("/api/charge");
              }}
            >
              <input name="email" placeholder="Email" required />
              <input name="address" placeholder="Address" required />
              <input name="zip" placeholder="ZIP" required />
              <button type="submit">Pay</button>
            </form>
          ) : (
            <>
              {cart?.lines.map((l) => (
                <p key={l.id + l.variant}>
                  {l.name} × {l.quantity}
                </p>
              ))}
              <button
                type="button"
                disabled={!cart?.count}
                onClick={() => get("/api/session").then(() => setPaying(true))}
              >
                Check out
              </button>
            </>
          )}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
mount(<App />);
