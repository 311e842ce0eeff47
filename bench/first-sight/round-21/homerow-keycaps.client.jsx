import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const CART = "/store/carts/cart_01J";
function Page() {
  const [sets = []] = useJson("/store/products");
  const [cart, setCart] = useJson(CART);
  const [sheet, setSheet] = useState("");
  const [layout, setLayout] = useState("");
  const set = sets.find((s) => location.pathname.endsWith(s.id));
  return (
    <>
      <header>
        <a href="/">homerow_</a>
        <button type="button" data-testid="nav-cart" onClick={() => setSheet("cart")}>
          Cart [{cart?.count ?? 0}]
        </button>
      </header>
      <main>
        {set ? (
          <>
            <h1>{set.name}</h1>
            <img src="/assets/photo.svg" alt="" width="300" />
            <p>${set.price}.00 USD</p>
            <Select.Root value={layout} onValueChange={setLayout}>
              <Select.Trigger aria-label="Layout">
                <Select.Value placeholder="Layout" />
              </Select.Trigger>
              <Select.Portal>
                <Select.Content className="menu" position="popper">
                  <Select.Viewport>
                    {set.options.layout.map((l) => (
                      <Select.Item key={l} value={l}>
                        <Select.ItemText>{l}</Select.ItemText>
                      </Select.Item>
                    ))}
                  </Select.Viewport>
                </Select.Content>
              </Select.Portal>
            </Select.Root>
            <button
              type="button"
              disabled={!layout}
              onClick={() =>
                post(`${CART}/line-items`, { id: set.id, layout })
                  .then(setCart)
                  .then(() => setSheet("cart"))
              }
            >
              {layout ? "Add to Cart" : "Select variant"}
            </button>
          </>
        ) : (
          <div className="grid">
            {sets.map((s) => (
              <a key={s.id} href={`/us/products/${s.id}`}>
                <img src="/assets/photo.svg" alt="" width="260" />
                {s.name} ${s.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Drawer.Root open={!!sheet} onOpenChange={(open) => open || setSheet("")}>
        <Drawer.Portal>
          <Drawer.Overlay className="dim" />
          <Drawer.Content className="sheet">
            <Drawer.Title>{sheet === "pay" ? "Shipping details" : "My Cart"}</Drawer.Title>
            <Drawer.Description>Total ${cart?.total}.00</Drawer.Description>
            {sheet === "pay" ? (
              <form
                onSubmit={(e) => {
                  e.preventDefault();
                  post(`${CART}/complete`);
                }}
              >
                <label>
                  Email <input name="email" type="email" required />
                </label>
                <label>
                  Address <input name="address_1" required />
                </label>
                <label>
                  Postal code <input name="postal_code" required />
                </label>
                <button type="submit">Place order</button>
              </form>
            ) : (
              <>
                {cart?.lines.map((l) => (
                  <p key={l.id + l.variant}>
                    {l.name} / {l.variant} × {l.quantity}
                  </p>
                ))}
                <button
                  type="button"
                  disabled={!cart?.count}
                  onClick={() => get("/store/shipping-options").then(() => setSheet("pay"))}
                >
                  Secure checkout
                </button>
              </>
            )}
            <Drawer.Close>Close</Drawer.Close>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
mount(<Page />);
