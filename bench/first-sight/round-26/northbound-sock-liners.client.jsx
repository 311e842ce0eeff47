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

function Product({ product, onAdded }) {
  const [color, setColor] = useState(null);
  const [size, setSize] = useState(null);
  return (
    <>
      <h1>{product.name}</h1>
      <p>${product.price}.00</p>
      <RadioGroup value={color} onChange={setColor} aria-label="Color">
        {product.options.color.map((value) => (
          <Radio key={value} value={value} aria-label={value} style={{ background: value }} />
        ))}
      </RadioGroup>
      <Listbox value={size} onChange={setSize}>
        <ListboxButton>{size ?? "Choose a size"}</ListboxButton>
        <ListboxOptions anchor="bottom start">
          {product.options.size.map((value) => (
            <ListboxOption key={value} value={value} disabled={product.soldOut.includes(value)}>
              {value}
            </ListboxOption>
          ))}
        </ListboxOptions>
      </Listbox>
      <p>
        <button
          type="button"
          disabled={!color || !size}
          onClick={() => post("/api/bag", { id: product.id, color, size }).then(onAdded)}
        >
          Add to bag
        </button>
      </p>
    </>
  );
}

function Checkout() {
  const [bag] = useJson("/api/session");
  return (
    bag?.count > 0 && (
      <form method="post" action="/api/pay">
        <h1>Contact information</h1>
        {[
          ["email", "Email address"],
          ["name", "Name"],
          ["address", "Address"],
        ].map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <button type="submit">Pay ${bag.total}.00</button>
      </form>
    )
  );
}

function App() {
  const [products = []] = useJson("/api/catalog");
  const [bag, setBag] = useJson("/api/bag");
  const [open, setOpen] = useState(false);
  const product = products.find(({ id }) => location.pathname === `/p/${id}`);
  if (location.pathname === "/checkout")
    return (
      <main>
        <Checkout />
      </main>
    );
  return (
    <>
      <header>
        <a href="/">Northbound</a>
        <button type="button" onClick={() => setOpen(true)}>
          Bag ({bag?.count ?? 0})
        </button>
      </header>
      <main>
        {product ? (
          <Product
            product={product}
            onAdded={(next) => {
              setBag(next);
              setOpen(true);
            }}
          />
        ) : (
          <div className="grid">
            {products.map(({ id, name, price }) => (
              <a key={id} href={`/p/${id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {name} ${price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <DialogPanel className="panel">
          <DialogTitle>Shopping bag</DialogTitle>
          {bag?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.name}, {line.variant}, Qty {line.quantity}
            </p>
          ))}
          {bag?.count ? <a href="/checkout">Checkout</a> : <p>Nothing here yet.</p>}
        </DialogPanel>
      </Dialog>
    </>
  );
}

mount(<App />);
