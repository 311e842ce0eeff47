import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [size, setSize] = useState("");
  const [sheet, setSheet] = useState("");
  const product = products?.find((p) => location.pathname === `/drop/${p.id}`);
  return (
    <>
      <header>
        <a href="/">OFFGRID</a>
        <button type="button" onClick={() => setSheet("bag")}>
          Bag [{cart?.count ?? 0}]
        </button>
      </header>
      <main>
        {product ? (
          <>
            <img src="/assets/photo.svg" width="320" alt="" />
            <h1>{product.name}</h1>
            <p>£{product.price}</p>
            <Select.Root value={size} onValueChange={setSize}>
              <Select.Trigger aria-label="Size">
                <Select.Value placeholder="Size" />
              </Select.Trigger>
              <Select.Portal>
                <Select.Content position="popper" style={{ background: "#eee" }}>
                  <Select.Viewport>
                    {product.options.size.map((v) => (
                      <Select.Item
                        key={v}
                        value={v}
                        disabled={product.soldOut.includes(v)}
                        style={{ padding: "6px 24px" }}
                      >
                        <Select.ItemText>{v}</Select.ItemText>
                        {product.soldOut.includes(v) && " – gone"}
                      </Select.Item>
                    ))}
                  </Select.Viewport>
                </Select.Content>
              </Select.Portal>
            </Select.Root>{" "}
            <button
              type="button"
              disabled={!size}
              onClick={async () => {
                setCart(await post("/api/cart/items", { id: product.id, size }));
                setSheet("bag");
              }}
            >
              Add
            </button>
          </>
        ) : (
          <div className="grid">
            {products?.map((p) => (
              <a key={p.id} href={`/drop/${p.id}`}>
                <img src="/assets/photo.svg" width="300" alt={p.name} />
              </a>
            ))}
          </div>
        )}
      </main>
      <Drawer.Root open={Boolean(sheet)} onClose={() => setSheet("")}>
        <Drawer.Portal>
          <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0008" }} />
          <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", background: "#fff", padding: 40 }}>
            <Drawer.Title>{sheet === "details" ? "Ship to" : "Bag"}</Drawer.Title>
            {sheet === "details" ? (
              <>
                {["email", "name", "address", "postcode"].map((name) => (
                  <p key={name}>
                    <input name={name} placeholder={name} />
                  </p>
                ))}
                <button type="button" onClick={() => post("/api/orders")}>
                  Pay £{cart.total}
                </button>
              </>
            ) : (
              <>
                {cart?.lines.map((l) => (
                  <p key={l.id + l.variant}>
                    {l.name} / {l.variant} / {l.quantity}
                  </p>
                ))}
                <button
                  type="button"
                  disabled={!cart?.count}
                  onClick={() => get("/api/checkout").then(() => setSheet("details"))}
                >
                  Checkout →
                </button>
              </>
            )}
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
mount(<App />);
