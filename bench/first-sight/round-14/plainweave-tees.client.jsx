import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { createPortal } from "react-dom";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const { product, cart: initial } = JSON.parse($("#__DATA__").textContent);

function Islands() {
  const [cart, setCart] = useState(initial);
  const [open, setOpen] = useState(false);
  const [size, setSize] = useState("");
  const add = async () => {
    setCart(await post(location.pathname, { size }));
    setOpen(true);
  };
  return (
    <>
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Trigger aria-label="Open cart">🛒 {cart.count || ""}</Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="scrim" />
          <Dialog.Content className="sheet">
            <Dialog.Title>My Cart</Dialog.Title>
            <Dialog.Close aria-label="Close cart">✕</Dialog.Close>
            <Dialog.Description>
              {cart.count ? "Taxes calculated at checkout" : "Your cart is empty."}
            </Dialog.Description>
            {cart.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name} / {l.variant} × {l.quantity} ${l.price}.00
              </p>
            ))}
            {cart.count > 0 && (
              <button type="button" onClick={() => location.assign("/cart/c/Z2NwLXVz")}>
                Proceed to Checkout
              </button>
            )}
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
      {product &&
        createPortal(
          <>
            <Select.Root value={size} onValueChange={setSize}>
              <Select.Trigger aria-label="Size">
                <Select.Value placeholder="Size" />
              </Select.Trigger>
              <Select.Portal>
                <Select.Content position="popper" className="menu">
                  <Select.Viewport>
                    {product.options.size.map((s) => (
                      <Select.Item key={s} value={s} disabled={product.soldOut.includes(s)}>
                        <Select.ItemText>{s}</Select.ItemText>
                      </Select.Item>
                    ))}
                  </Select.Viewport>
                </Select.Content>
              </Select.Portal>
            </Select.Root>{" "}
            <button
              type="button"
              disabled={!size}
              aria-label={size ? "Add to cart" : "Please select an option"}
              onClick={add}
            >
              + Add To Cart
            </button>
          </>,
          $("#purchase"),
        )}
    </>
  );
}
mount(<Islands />);
