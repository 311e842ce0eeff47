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
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <>
        <h1>Kasse</h1>
        {["E-post", "Navn", "Adresse"].map((label) => (
          <p key={label}>
            <label>
              {label} <input name={label} />
            </label>
          </p>
        ))}
        <button type="button" onClick={() => post("/api/orders")}>
          Fullfør kjøp
        </button>
      </>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [farge, setFarge] = useState(null);
  const [open, setOpen] = useState(false);
  const product = products?.find((p) => location.pathname === `/produkt/${p.id}`);
  return (
    <>
      <header>
        <a href="/">Selbu Strikk</a>
        <button type="button" onClick={() => setOpen(true)}>
          Handlekurv ({cart?.count ?? 0})
        </button>
      </header>
      <main>
        {location.pathname === "/" && (
          <div className="grid">
            {products?.map((p) => (
              <a key={p.id} href={`/produkt/${p.id}`}>
                <img src="/assets/photo.svg" width="240" alt="" />
                {p.name}
                <br />
                {p.price},-
              </a>
            ))}
          </div>
        )}
        {product && (
          <>
            <h1>{product.name}</h1>
            <p>kr {product.price},-</p>
            <Listbox value={farge} onChange={setFarge}>
              <ListboxButton>{farge ?? "Velg farge"}</ListboxButton>
              <ListboxOptions anchor="bottom" style={{ background: "#eee" }}>
                {product.options.farge.map((v) => (
                  <ListboxOption key={v} value={v} style={{ padding: 12 }}>
                    {v}
                  </ListboxOption>
                ))}
              </ListboxOptions>
            </Listbox>{" "}
            <button
              type="button"
              disabled={!farge}
              onClick={async () => {
                setCart(await post("/api/cart/items", { id: product.id, farge }));
                setOpen(true);
              }}
            >
              Legg i handlekurv
            </button>
          </>
        )}
        {location.pathname === "/kasse" && <Checkout />}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <div style={{ position: "fixed", inset: 0, background: "#0006" }} />
        <DialogPanel style={{ position: "fixed", inset: "0 0 0 auto", width: 340, padding: 24, background: "#fff" }}>
          <DialogTitle>Handlekurv</DialogTitle>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.quantity} × {l.name}
            </p>
          ))}
          {cart?.count > 0 && <a href="/kasse">Til kassen</a>}
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<App />);
