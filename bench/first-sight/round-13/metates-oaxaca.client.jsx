import { Button, MantineProvider, Select } from "@mantine/core";
import "@mantine/core/styles.css";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("es-MX", { style: "currency", currency: "MXN" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Nombre y apellidos",
  street: "Dirección",
  postcode: "Código postal",
  phone: "Teléfono",
};

function Catalog() {
  const [products] = useJson("/store/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/producto/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/store/products/${useParams().id}`);
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/store/carrito/items", { id: p.id, quantity: 1, acabado: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select label="Acabado" placeholder="Elige uno" data={p.options.acabado} value={value} onChange={setValue} />
        <Button id="add" disabled={!value} onClick={() => add().then(() => go("/carrito"))}>
          Añadir a la cesta
        </Button>
      </div>
    </div>
  );
}

const Summary = ({ cart }) => (
  <div>
    {cart.lines.map((l) => (
      <p key={l.id + l.variant}>
        {l.name} {l.variant} × {l.quantity}
      </p>
    ))}
    <b>Total: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/carrito");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Tu cesta está vacía</p>;
  return (
    <>
      <h1>Cesta</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/pago")}>
        Tramitar pedido
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Tu cesta está vacía</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/store/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Datos de envío</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Pagar ahora</button>
    </form>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <header>
        <Link to="/">Piedra y Maíz</Link>
        <Link to="/carrito">Cesta</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/producto/:id" element={<Product />} />
          <Route path="/carrito" element={<Cart />} />
          <Route path="/pago" element={<Checkout />} />
        </Routes>
      </main>
    </BrowserRouter>
  </MantineProvider>,
);
