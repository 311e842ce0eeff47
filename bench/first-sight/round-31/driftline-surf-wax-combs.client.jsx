import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [state, setState] = useState("idle");
  const product = products?.find(({ id }) => location.pathname === `/product/${id}`);
  function checkout() {
    setState("busy");
    post("/api/checkout-sessions").then(
      ({ url }) => location.assign(url),
      () => setState("failed"),
    );
  }
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Driftline</a>
        <Dialog.Trigger>Cart ({cart?.count})</Dialog.Trigger>
      </header>
      <main className="grid">
        {product ? (
          <div>
            <h1>{product.name}</h1>
            <p>${product.price}.00</p>
            <button
              type="button"
              onClick={() =>
                post("/api/cart", { id: product.id })
                  .then(setCart)
                  .then(() => setOpen(true))
              }
            >
              Add to cart
            </button>
          </div>
        ) : (
          products?.map((item) => (
            <a key={item.id} href={`/product/${item.id}`}>
              <img src="/assets/photo.svg" width="220" alt="" />
              {item.name} ${item.price}.00
            </a>
          ))
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Content className="sheet">
          <Dialog.Title>Your cart</Dialog.Title>
          <Dialog.Description>Subtotal ${cart?.total}.00</Dialog.Description>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.name} × {line.quantity}
            </p>
          ))}
          <button type="button" disabled={!cart?.count || state === "busy"} onClick={checkout}>
            Checkout
          </button>{" "}
          <Dialog.Close>Close</Dialog.Close>
          {state === "failed" && <p role="alert">Something went wrong starting checkout.</p>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

mount(<App />);
