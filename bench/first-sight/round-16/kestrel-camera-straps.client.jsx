import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Radio,
  RadioGroup,
} from "@headlessui/react";
import { useState } from "react";
import { mount } from "../kit/react.js";

const { products, cart: first } = window.__DATA__;
const strap = products.find((p) => location.pathname === `/product/${p.id}`);

function Kestrel() {
  const [cart, setCart] = useState(first);
  const [open, setOpen] = useState(false);
  const [color, setColor] = useState(null);
  const [length, setLength] = useState(null);
  const ready = color && length;
  async function addItem(event) {
    event.preventDefault();
    const reply = await fetch(location.pathname, {
      method: "POST",
      headers: { "next-action": "7f3a", "content-type": "text/plain" },
      body: JSON.stringify({ color, length }),
    });
    setCart(await reply.json());
    setOpen(true);
  }
  return (
    <>
      <header>
        <a href="/">KESTREL</a>
        <a href="/search">All</a>
        <button type="button" aria-label="Open cart" onClick={() => setOpen(true)}>
          🛒 {cart.count || ""}
        </button>
      </header>
      <main>
        {strap ? (
          <div className="grid">
            <img src="/assets/photo.svg" alt={strap.name} width="460" />
            <form onSubmit={addItem}>
              <h1>{strap.name}</h1>
              <p>${strap.price}.00 USD</p>
              <RadioGroup aria-label="Color" value={color} onChange={setColor}>
                {strap.options.color.map((c) => (
                  <Radio key={c} value={c}>
                    {c}
                  </Radio>
                ))}
              </RadioGroup>
              <p>
                <Listbox value={length} onChange={setLength}>
                  <ListboxButton>{length ?? "Choose length"}</ListboxButton>
                  <ListboxOptions anchor="bottom">
                    {strap.options.length.map((l) => (
                      <ListboxOption key={l} value={l}>
                        {l}
                      </ListboxOption>
                    ))}
                  </ListboxOptions>
                </Listbox>
              </p>
              <button type="submit" disabled={!ready} aria-label={ready ? "Add to cart" : "Please select an option"}>
                Add To Cart
              </button>
            </form>
          </div>
        ) : (
          <ul className="grid">
            {products.map((p) => (
              <li key={p.id}>
                <a href={`/product/${p.id}`}>
                  <img src="/assets/photo.svg" alt="" width="320" />
                  <h3>{p.name}</h3>${p.price}.00
                </a>
              </li>
            ))}
          </ul>
        )}
      </main>
      <Dialog open={open} onClose={setOpen} className="cart">
        <DialogPanel>
          <DialogTitle>My Cart</DialogTitle>
          <button type="button" aria-label="Close cart" onClick={() => setOpen(false)}>
            ✕
          </button>
          {cart.lines.map((l) => (
            <p key={l.variant}>
              {l.name} {l.variant} × {l.quantity}
            </p>
          ))}
          {cart.count ? (
            <form action="/checkouts/information">
              <button type="submit">Proceed to Checkout</button>
            </form>
          ) : (
            <p>Your cart is empty.</p>
          )}
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<Kestrel />);
