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
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const SHADES = { Oat: "#dcb", Moss: "#685", Ink: "#224" };

function Product({ id, added }) {
  const [p] = useJson(`/api/products/${id}`);
  const [color, setColor] = useState(null);
  const [size, setSize] = useState(null);
  if (!p) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <div>
        <h1>{p.name}</h1>
        <p>${p.price}.00 USD</p>
        <RadioGroup aria-label="Color" value={color} onChange={setColor}>
          {p.options.color.map((v) => (
            <Radio key={v} value={v} aria-label={v} className="swatch" style={{ background: SHADES[v] }} />
          ))}
        </RadioGroup>
        <Listbox value={size} onChange={setSize}>
          <ListboxButton>{size ?? "Select size"}</ListboxButton>
          <ListboxOptions anchor="bottom" className="menu">
            {p.options.size.map((v) => (
              <ListboxOption key={v} value={v}>
                {v}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
        <p>
          <button
            type="button"
            disabled={!color || !size}
            onClick={() => post("/api/cart/items", { id, color, size }).then(added)}
          >
            Add to bag
          </button>
        </p>
      </div>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Contact and delivery</h1>
      <label>
        Email <input name="email" type="email" required />
      </label>
      <label>
        Full name <input name="name" required />
      </label>
      <label>
        Address <input name="address" required />
      </label>
      <button type="submit">Pay now</button>
    </form>
  ) : null;
}

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [, route, id] = location.pathname.split("/");
  return (
    <>
      <header>
        <a href="/">Alder &amp; Flax</a>
        <button type="button" aria-label="Open cart" onClick={() => setOpen(true)}>
          👜 {cart?.count || ""}
        </button>
      </header>
      <main>
        {route === "product" ? (
          <Product
            id={id}
            added={(c) => {
              setCart(c);
              setOpen(true);
            }}
          />
        ) : route === "checkout" ? (
          <Checkout />
        ) : (
          <div className="grid">
            {products.map((p) => (
              <a key={p.id} href={`/product/${p.id}`}>
                <img src="/assets/photo.svg" alt="" width="240" height="240" />
                {p.name} ${p.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <div className="shade" />
        <DialogPanel className="panel">
          <DialogTitle>My Cart</DialogTitle>
          <button type="button" aria-label="Close cart" onClick={() => setOpen(false)}>
            ×
          </button>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.name} ({line.variant}) × {line.quantity}
            </p>
          ))}
          <button type="button" disabled={!cart?.count} onClick={() => location.assign("/checkout")}>
            Proceed to Checkout
          </button>
        </DialogPanel>
      </Dialog>
    </>
  );
}

mount(<App />);
