import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { Drawer } from "vaul";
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

function List() {
  const [products] = useJson("/store/v2/catalog");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/store/v2/catalog/${useParams().id}`);
  const [open, setOpen] = useState(false);
  if (!p) return null;
  const add = () => post("/store/v2/basket/lines", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => setOpen(true))}>
          Agregar a la bolsa
        </button>
        <Drawer.Root open={open} onOpenChange={setOpen}>
          <Drawer.Portal>
            <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0007" }} />
            <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", background: "#fff", padding: 40 }}>
              <Drawer.Title>Tu bolsa</Drawer.Title>
              <p>{p.name}</p>
              <Link id="next" to="/checkout">
                Continuar con la compra
              </Link>
            </Drawer.Content>
          </Drawer.Portal>
        </Drawer.Root>
      </div>
    </div>
  );
}

const Lines = ({ cart }) => (
  <div>
    {cart.lines.map((line) => (
      <p key={line.id + line.variant}>
        {line.name} {line.variant} × {line.quantity}
      </p>
    ))}
    <p>Total: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/v2/basket");
  if (!cart) return null;
  if (!cart.count) return <p>Tu cesta está vacía</p>;
  return (
    <>
      <h1>Cesta</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        Tramitar pedido
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/v2/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Tu cesta está vacía</p>;
  const send = (event) => {
    event.preventDefault();
    post("/store/v2/complete", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Datos de envío</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pagar ahora</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Piedra Volcánica</b>
      </Link>
      <Link to="/">Tienda</Link>
      <Link id="cart-link" to="/cart">
        Cesta
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/checkout" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
