import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ id, added }) {
  const [p] = useJson(`/api/products/${id}`);
  const [farge, setFarge] = useState("");
  const [asked, setAsked] = useState(false);
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <p>{p.price},–</p>
        <Select.Root value={farge} onValueChange={setFarge} open={asked} onOpenChange={setAsked}>
          <Select.Trigger aria-label="Farge">
            <Select.Value placeholder="Velg farge" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content className="menu" position="popper">
              <Select.Viewport>
                {p.options.farge.map((v) => (
                  <Select.Item key={v} value={v}>
                    <Select.ItemText>{v}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>{" "}
        <button
          type="button"
          onClick={() => (farge ? post("/api/cart/items", { id, farge }).then(added) : setAsked(true))}
        >
          Legg i handlekurv
        </button>
      </>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Kasse</h1>
        <p>
          <label>
            E-post <input name="email" required />
          </label>
        </p>
        <p>
          <label>
            Fullt navn <input name="navn" required />
          </label>
        </p>
        <p>
          <label>
            Gateadresse <input name="adresse" required />
          </label>
        </p>
        <p>
          <label>
            Postnummer <input name="postnr" required />
          </label>
        </p>
        <button type="submit">Fullfør kjøp</button>
      </form>
    )
  );
}

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [, view, id] = location.pathname.split("/");
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Tynset Toving</a>
        <Drawer.Trigger>Kurv · {cart?.count ?? 0}</Drawer.Trigger>
      </header>
      <main>
        {view === "" && (
          <div className="grid">
            {products.map((p) => (
              <a key={p.id} href={`/vare/${p.id}`}>
                <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
                <h3>{p.name}</h3>
                {p.price},–
              </a>
            ))}
          </div>
        )}
        {view === "vare" && (
          <Product
            id={id}
            added={(next) => {
              setCart(next);
              setOpen(true);
            }}
          />
        )}
        {view === "kasse" && <Checkout />}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay className="shade" />
        <Drawer.Content className="sheet">
          <Drawer.Title>Handlekurv</Drawer.Title>
          <Drawer.Description>Frakt beregnes i neste steg.</Drawer.Description>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.quantity} × {line.name} <small>{line.variant}</small>
            </p>
          ))}
          {cart?.count > 0 && <a href="/kasse">Til kassen</a>} <Drawer.Close>Fortsett å handle</Drawer.Close>
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

mount(<App />);
