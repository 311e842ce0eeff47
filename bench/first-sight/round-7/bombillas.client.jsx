import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/productos",
  cart: "/api/carrito",
  add: "/api/carrito/items",
  checkout: "/api/compra",
  order: "/api/compra/pagar",
};
const T = { empty: "Tu cesta está vacía", total: "Total", details: "Datos de envío" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nombre y apellidos",
  street: "Dirección",
  postcode: "Código postal",
  phone: "Teléfono",
});
const price = new Intl.NumberFormat("es-AR", { style: "currency", currency: "ARS" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <input name={name} placeholder={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pagar</button>
    </form>
  );
}

function Card({ p, added }) {
  const [material, setMaterial] = useState("");
  return (
    <article>
      <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
      <h2>{p.name}</h2>
      <p>{price(p.price)}</p>
      <Select.Root value={material} onValueChange={setMaterial}>
        <Select.Trigger>
          <Select.Value placeholder="Elegí el material" />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content position="popper" style={{ background: "#eee", padding: 12 }}>
            <Select.Viewport>
              {p.options.material.map((v) => (
                <Select.Item key={v} value={v}>
                  <Select.ItemText>{v}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
      <button type="button" disabled={!material} onClick={() => post(API.add, { id: p.id, material }).then(added)}>
        Agregar
      </button>
    </article>
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [open, setOpen] = useState(false);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <h1>Bombillas del Plata</h1>
        <Drawer.Trigger>Carrito ({cart?.count})</Drawer.Trigger>
      </header>
      <main className="grid">
        {all?.map((p) => (
          <Card
            key={p.id}
            p={p}
            added={(next) => {
              setCart(next);
              setOpen(true);
            }}
          />
        ))}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0007" }} />
        <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", padding: 32, background: "#fff" }}>
          <Drawer.Title>Tu carrito</Drawer.Title>
          <Lines cart={cart} />
          <a href="/comprar">Iniciar compra</a>
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

mount(
  location.pathname === "/comprar" ? (
    <main>
      <Checkout />
    </main>
  ) : (
    <App />
  ),
);
