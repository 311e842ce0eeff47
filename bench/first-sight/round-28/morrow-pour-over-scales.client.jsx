import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Contact</h1>
        <p>
          <label>
            Email <input name="email" type="email" required />
          </label>
        </p>
        <p>
          <label>
            Shipping address <input name="address" required />
          </label>
        </p>
        <button type="submit">Pay ${cart.total}</button>
      </form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [finish, setFinish] = useState("");
  const [open, setOpen] = useState(false);
  const p = products?.find(({ id }) => location.pathname === `/scale-${id}`);
  async function add() {
    setCart(await post("/api/cart/lines", { id: p.id, finish }));
    setOpen(true);
  }
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">morrow</a>
        <Drawer.Trigger>Bag {cart?.count}</Drawer.Trigger>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <img src="/assets/photo.svg" alt="" width="300" />
            <p>
              <Select.Root value={finish} onValueChange={setFinish}>
                <Select.Trigger aria-label="Finish">
                  <Select.Value placeholder="Choose a finish" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content position="popper" style={{ background: "#fff", border: "1px solid" }}>
                    <Select.Viewport>
                      {p.options.finish.map((v) => (
                        <Select.Item key={v} value={v} style={{ padding: 10 }}>
                          <Select.ItemText>{v}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
            </p>
            <button type="button" disabled={!finish} onClick={add}>
              Add to bag — ${p.price}
            </button>
          </>
        ) : (
          products?.map((item) => (
            <section key={item.id} style={{ minHeight: 480 }}>
              <h2>
                <a href={`/scale-${item.id}`}>{item.name}</a>
              </h2>
              <p>Every tenth of a gram. From ${item.price}.</p>
              <img src="/assets/photo.svg" alt="" width="300" />
            </section>
          ))
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
        <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", padding: 32, background: "#fff" }}>
          <Drawer.Title>Your bag</Drawer.Title>
          <Drawer.Description>Free shipping on everything.</Drawer.Description>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} · {l.variant} · Qty {l.quantity}
            </p>
          ))}
          {cart?.count > 0 && <a href="/checkout">Continue to checkout</a>} <Drawer.Close>Keep browsing</Drawer.Close>
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
mount(<App />);
