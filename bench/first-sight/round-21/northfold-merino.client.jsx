import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
} from "@headlessui/react";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const QUERIES = {
  Layout: "query Layout { products { id name price } cart { count lines } }",
  CartLinesAdd:
    "mutation CartLinesAdd($lines: [CartLineInput!]!) { cartLinesAdd(lines: $lines) { cart { count lines } } }",
};
const gql = (operationName, variables) =>
  post("/api/2025-07/graphql.json", { operationName, query: QUERIES[operationName], variables }).then((r) => r.data);
function Store() {
  const [data, setData] = useState();
  const [size, setSize] = useState(null);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    gql("Layout").then(setData);
  }, []);
  if (!data) return null;
  const item = data.products.find((p) => location.pathname === `/products/${p.id}`);
  const add = async () => {
    setData(await gql("CartLinesAdd", { lines: [{ handle: item.id, size, quantity: 1 }] }));
    setOpen(true);
  };
  return (
    <>
      <header>
        <a href="/">Northfold</a>
        <button type="button" onClick={() => setOpen(true)}>
          Bag ({data.cart.count})
        </button>
      </header>
      <main className="grid">
        {item ? (
          <>
            <img src="/assets/photo.svg" alt="" width="420" />
            <div>
              <h1>{item.name}</h1>
              <p>${item.price}</p>
              <Listbox value={size} onChange={setSize}>
                <ListboxButton>{size ?? "Select a size"}</ListboxButton>
                <ListboxOptions anchor="bottom">
                  {item.options.size.map((s) => (
                    <ListboxOption key={s} value={s} disabled={item.soldOut.includes(s)}>
                      {s}
                    </ListboxOption>
                  ))}
                </ListboxOptions>
              </Listbox>
              <p>
                <button type="button" disabled={!size} onClick={add}>
                  Add to bag
                </button>
              </p>
            </div>
          </>
        ) : (
          data.products.map((p) => (
            <a key={p.id} href={`/products/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="280" />
              <h3>{p.name}</h3>${p.price}
            </a>
          ))
        )}
      </main>
      <Dialog open={open} onClose={setOpen} className="scrim">
        <DialogPanel className="panel">
          <DialogTitle>Your bag</DialogTitle>
          {data.cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity} ${l.price}
            </p>
          ))}
          {data.cart.count ? <a href="/checkouts/c1-77ab">Continue to Checkout →</a> : <p>Nothing here yet.</p>}
          <p>
            <button type="button" onClick={() => setOpen(false)}>
              Keep browsing
            </button>
          </p>
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<Store />);
