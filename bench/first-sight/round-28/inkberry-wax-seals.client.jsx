import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [failed, setFailed] = useState(false);
  const p = products?.find(({ id }) => location.pathname === `/seals/${id}`);
  async function add() {
    setCart(await post("/api/cart/lines", { id: p.id }));
    setOpen(true);
  }
  const checkout = () =>
    get("/api/checkout").then(
      ({ url }) => location.assign(url),
      () => setFailed(true),
    );
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Inkberry</a>
        <Dialog.Trigger>Cart ({cart?.count})</Dialog.Trigger>
      </header>
      <main>
        {p ? (
          <>
            <h1>{p.name}</h1>
            <p>${p.price}.00</p>
            <button type="button" onClick={add}>
              Add to cart
            </button>
          </>
        ) : (
          <div className="grid">
            {products?.map((item) => (
              <a key={item.id} href={`/seals/${item.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {item.name} ${item.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog.Content
        style={{ position: "fixed", inset: "0 0 0 auto", width: 300, padding: 24, background: "#f7f3ee" }}
      >
        <Dialog.Title>Your cart</Dialog.Title>
        <Dialog.Description>Subtotal ${cart?.total}.00</Dialog.Description>
        {cart?.lines.map((l) => (
          <p key={l.id}>
            {l.name} × {l.quantity}
          </p>
        ))}
        <button type="button" disabled={!cart?.count} onClick={checkout}>
          Checkout
        </button>{" "}
        <Dialog.Close>Close</Dialog.Close>
        {failed && <p role="alert">We could not start your checkout. Please try again later.</p>}
      </Dialog.Content>
    </Dialog.Root>
  );
}
mount(<App />);
