import { Autocomplete, Button, Fab, TextField } from "@mui/material";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("es-CO", { style: "currency", currency: "COP" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nombre y apellidos",
  street: "Dirección",
  postcode: "Código postal",
  phone: "Teléfono",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>Total: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Tu cesta está vacía</p>
  );
}

function Home() {
  const [all] = useJson("/api/v3/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/ruana/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/v3/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Autocomplete
            options={p.options.tono}
            value={v}
            onChange={(_, o) => setV(o)}
            renderInput={(params) => <TextField {...params} label="Tono" />}
          />
          <Button disabled={!v} onClick={() => add(p.id, { tono: v })}>
            Agregar al carrito
          </Button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Cesta</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/datos">
            Tramitar pedido
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/v3/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/v3/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Datos de envío</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Pagar ahora</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Ruanas de Nobsa</strong>
        </Link>
        {cart?.count > 0 && (
          <Fab
            variant="extended"
            color="primary"
            sx={{ position: "fixed", bottom: 24, right: 24 }}
            onClick={() => go("/carrito")}
          >
            Ver pedido · {price(cart.total)}
          </Fab>
        )}
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/ruana/:id" element={<Product />} />
          <Route path="/carrito" element={<Cart />} />
          <Route path="/datos" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/v3/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/v3/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
