import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [order, setOrder] = useState();
  const chosen = products.find((p) => location.pathname === `/item/${p.id}`);
  if (order)
    return (
      <main>
        <h1>Order {order.number} is on its way to the counter</h1>
        <p>Pay when you collect.</p>
      </main>
    );
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Ledgewood Tune Shop</a>
        <Dialog.Trigger>Cart ({cart?.count ?? 0})</Dialog.Trigger>
      </header>
      <main>
        {chosen ? (
          <>
            <h1>{chosen.name}</h1>
            <p>${chosen.price}.00</p>
            <button
              type="button"
              onClick={() =>
                post("/api/cart/items", { id: chosen.id })
                  .then(setCart)
                  .then(() => setOpen(true))
              }
            >
              Add to cart
            </button>
          </>
        ) : (
          <div className="grid">
            {products.map((p) => (
              <a key={p.id} href={`/item/${p.id}`}>
                <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
                <h3>{p.name}</h3>${p.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Content>
          <Dialog.Title>Your cart</Dialog.Title>
          <Dialog.Description>Collect at the base lodge.</Dialog.Description>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.quantity} × {line.name} <small>{line.variant}</small>
            </p>
          ))}
          <button
            type="button"
            disabled={!cart?.count}
            onClick={() => post("/api/orders", { guest: true }).then(setOrder)}
          >
            Continue as guest
          </button>{" "}
          <Dialog.Close>Keep shopping</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

mount(<App />);
