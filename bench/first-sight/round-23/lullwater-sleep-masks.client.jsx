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
import { mount } from "../kit/react.js";

const { products, cart: initial } = self.__DATA__;
const action = (id, args) =>
  fetch(location.pathname, { method: "POST", headers: { "next-action": id }, body: JSON.stringify(args) }).then((r) =>
    r.json(),
  );

function Store() {
  const [cart, setCart] = useState(initial);
  const [shade, setShade] = useState(null);
  const [open, setOpen] = useState(false);
  const mask = products.find((p) => location.pathname === `/product/${p.id}`);
  async function add() {
    setCart(await action("40be92", [mask.id, { shade }]));
    setOpen(true);
  }
  return (
    <>
      <header>
        <a href="/">LULLWATER</a>
        <a href="/search">All</a>
        <button type="button" aria-label="Open cart" onClick={() => setOpen(true)}>
          🛒 {cart.count || ""}
        </button>
      </header>
      <main className="grid">
        {mask ? (
          <>
            <img src="/assets/photo.svg" width="540" alt={mask.name} />
            <div>
              <h1>{mask.name}</h1>
              <p>${mask.price}.00 USD</p>
              <Listbox value={shade} onChange={setShade}>
                <ListboxButton>{shade ?? "Choose a shade"}</ListboxButton>
                <ListboxOptions anchor="bottom start">
                  {mask.options.shade.map((s) => (
                    <ListboxOption key={s} value={s}>
                      {s}
                    </ListboxOption>
                  ))}
                </ListboxOptions>
              </Listbox>
              <p>
                <button
                  type="button"
                  aria-label={shade ? "Add to cart" : "Please select an option"}
                  disabled={!shade}
                  onClick={add}
                >
                  Add To Cart
                </button>
              </p>
            </div>
          </>
        ) : (
          products.map((p) => (
            <a key={p.id} href={`/product/${p.id}`}>
              <img src="/assets/photo.svg" width="400" alt="" />
              <h3>{p.name}</h3>${p.price}.00 USD
            </a>
          ))
        )}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <div className="veil" />
        <DialogPanel className="panel">
          <DialogTitle>My Cart</DialogTitle>
          <button type="button" aria-label="Close cart" onClick={() => setOpen(false)}>
            ×
          </button>
          <ul>
            {cart.lines.map((l) => (
              <li key={l.id + l.variant}>
                {l.name} · {l.variant} · {l.quantity}
              </li>
            ))}
          </ul>
          {cart.count ? (
            <button type="button" onClick={async () => location.assign((await action("7f3ac1", [])).redirect)}>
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
mount(<Store />);
