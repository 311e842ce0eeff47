import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
} from "@headlessui/react";
import { useState } from "react";
import { createPortal } from "react-dom";
import { $, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const saw = JSON.parse($("#data")?.textContent ?? "null");
function Island() {
  const [cart, setCart] = useJson("/api/cart");
  const [teeth, setTeeth] = useState(null);
  const [open, setOpen] = useState(false);
  const add = async () => {
    setCart((await post(location.pathname, { teeth })).cart);
    setOpen(true);
  };
  return (
    <>
      {createPortal(
        <button type="button" aria-label="Open cart" onClick={() => setOpen(true)}>
          🛒 {cart?.count || ""}
        </button>,
        $("#bag-slot"),
      )}
      {saw && (
        <>
          <Listbox value={teeth} onChange={setTeeth}>
            <ListboxButton>{teeth ?? "Select teeth"}</ListboxButton>
            <ListboxOptions anchor="bottom">
              {saw.options.teeth.map((t) => (
                <ListboxOption key={t} value={t}>
                  {t}
                </ListboxOption>
              ))}
            </ListboxOptions>
          </Listbox>{" "}
          <button
            type="button"
            disabled={!teeth}
            aria-label={teeth ? "Add to cart" : "Please select an option"}
            onClick={add}
          >
            Add To Cart
          </button>
        </>
      )}
      <Dialog open={open} onClose={setOpen} className="over">
        <DialogPanel className="panel">
          <DialogTitle>My Cart</DialogTitle>
          <button type="button" aria-label="Close cart" onClick={() => setOpen(false)}>
            ×
          </button>
          {cart?.lines.map((l) => (
            <p key={l.id}>
              {l.name}, {l.variant} × {l.quantity} ${l.price}.00
            </p>
          ))}
          {cart?.count ? (
            <button type="button" onClick={async () => location.assign((await post("/api/checkout_sessions")).url)}>
              Proceed to Checkout
            </button>
          ) : (
            <p>Your cart is empty.</p>
          )}
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<Island />);
