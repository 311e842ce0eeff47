import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [scent, setScent] = useState("");
  const [cart, setCart] = useState();
  const [asking, setAsking] = useState(false);
  async function add(event) {
    event.preventDefault();
    const next = await post("/store/carts/cart_01HZ/line-items", { id: product.id, scent });
    $("#count").textContent = next.count;
    setCart(next);
  }
  return (
    <>
      <form onSubmit={add}>
        <Select.Root name="scent" value={scent} onValueChange={setScent}>
          <Select.Trigger aria-label="Scent">
            <Select.Value placeholder="Pick a scent" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper">
              <Select.Viewport>
                {product.options.scent.map((v) => (
                  <Select.Item key={v} value={v}>
                    <Select.ItemText>{v}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
        <p>
          <button type="submit" disabled={!scent}>
            {scent ? "Add to Cart" : "Select variant"}
          </button>
        </p>
      </form>
      <Drawer.Root open={!!cart} onClose={() => setCart()}>
        <Drawer.Portal>
          <Drawer.Overlay className="veil" />
          <Drawer.Content className="sheet">
            <Drawer.Title>Your cart</Drawer.Title>
            {cart?.lines.map((l) => (
              <p key={l.variant}>
                {l.name} · {l.variant} · Qty {l.quantity} · ${l.price}.00
              </p>
            ))}
            <Drawer.Description>You’re ${50 - cart?.total} away from free shipping.</Drawer.Description>
            {asking ? (
              <p>
                <a href="/us/account">Sign in for faster checkout</a> or{" "}
                <a href="/us/checkout?step=address">Guest checkout</a>
              </p>
            ) : (
              <button type="button" onClick={() => setAsking(true)}>
                Checkout • ${cart?.total}.00
              </button>
            )}
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
