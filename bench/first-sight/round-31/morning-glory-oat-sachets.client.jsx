import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [plan, setPlan] = useState("subscription");
  const [sweetness, setSweetness] = useState("");
  const [open, setOpen] = useState(false);
  const [paying, setPaying] = useState(false);
  const product = products?.[0];
  if (!product) return null;
  async function add() {
    setCart(await post("/api/cart/items", { id: product.id, plan, sweetness }));
    setOpen(true);
  }
  if (paying)
    return (
      <main>
        <form method="post" action="/api/orders">
          <h1>Where should we send it?</h1>
          {["email", "name", "street-address", "postal-code"].map((name) => (
            <p key={name}>
              <input name={name} autoComplete={name} placeholder={name.replace("-", " ")} required />
            </p>
          ))}
          <button type="submit">Pay now</button>
        </form>
      </main>
    );
  return (
    <>
      <header>
        <b>Morning Glory</b>
        <button type="button" onClick={() => setOpen(true)}>
          Cart · {cart?.count}
        </button>
      </header>
      <main className="grid">
        <img src="/assets/photo.svg" width="380" alt="" />
        <div>
          <h1>{product.name}</h1>
          <p>★★★★★ 1,208 reviews</p>
          {Object.entries({
            subscription: "Subscribe & save, every 4 weeks — $19.80",
            once: "One-time purchase — $22.00",
          }).map(([value, label]) => (
            <p key={value}>
              <label>
                <input type="radio" name="plan" checked={plan === value} onChange={() => setPlan(value)} /> {label}
              </label>
            </p>
          ))}
          <Select.Root value={sweetness} onValueChange={setSweetness}>
            <Select.Trigger aria-label="Sweetness">
              <Select.Value placeholder="Pick your sweetness" />
            </Select.Trigger>
            <Select.Portal>
              <Select.Content position="popper" style={{ background: "#fff", border: "1px solid", padding: 12 }}>
                <Select.Viewport>
                  {product.options.sweetness.map((value) => (
                    <Select.Item key={value} value={value}>
                      <Select.ItemText>{value}</Select.ItemText>
                    </Select.Item>
                  ))}
                </Select.Viewport>
              </Select.Content>
            </Select.Portal>
          </Select.Root>
          <p>
            <button type="button" disabled={!sweetness} onClick={add}>
              Add to cart
            </button>
          </p>
        </div>
      </main>
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
          <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", background: "#fff", padding: 32 }}>
            <Drawer.Title>Your cart</Drawer.Title>
            <Drawer.Description>Free shipping over $40</Drawer.Description>
            {cart?.lines.map((line) => (
              <p key={line.variant}>
                {line.name} × {line.quantity}
              </p>
            ))}
            <button
              type="button"
              disabled={!cart?.count}
              onClick={() =>
                get("/api/checkout").then(() => {
                  setOpen(false);
                  setTimeout(setPaying, 500, true);
                })
              }
            >
              Checkout • ${cart?.total}.00
            </button>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}

mount(<App />);
