import {
  Badge,
  Button,
  Card,
  IconButton,
  Snackbar,
  SvgIcon,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/cafes",
  cart: "/api/bolsa",
  add: "/api/bolsa/items",
  checkout: "/api/pago",
  order: "/api/pedidos",
};
const T = { empty: "Tu cesta está vacía", total: "Total", details: "Datos de envío" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nombre y apellidos",
  street: "Dirección",
  postcode: "Código postal",
  phone: "Teléfono",
});
const price = new Intl.NumberFormat("es-CO", { style: "currency", currency: "COP" }).format;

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
          <TextField variant="standard" name={name} label={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">Pagar con PSE</Button>
    </form>
  );
}

function Product({ added }) {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [molienda, setMolienda] = useState(null);
  const [note, setNote] = useState("");
  const add = () =>
    post(API.add, { id: p.id, molienda }).then(
      (cart) => {
        added(cart);
        setNote("Producto agregado");
      },
      () => setNote("Escoge la molienda"),
    );
  return (
    p && (
      <>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <ToggleButtonGroup exclusive value={molienda} onChange={(_, v) => setMolienda(v)}>
          {p.options.molienda.map((v) => (
            <ToggleButton key={v} value={v}>
              {v}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>{" "}
        <Button variant="contained" onClick={add}>
          Agregar a la bolsa
        </Button>
        <Snackbar open={Boolean(note)} message={note} autoHideDuration={3000} onClose={() => setNote("")} />
      </>
    )
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const go = useNavigate();
  return (
    <>
      <header>
        <Link to="/">Café del Huila</Link>
        <IconButton aria-label="cart" onClick={() => go("/bolsa")}>
          <Badge color="primary" badgeContent={cart?.count}>
            <SvgIcon>
              <path d="M4 7h16l-2 14H6z" />
            </SvgIcon>
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {all?.map((p) => (
                  <Card key={p.id}>
                    <Link to={`/cafe/${p.id}`}>
                      <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
                      {p.name}
                    </Link>
                    <p>{price(p.price)}</p>
                  </Card>
                ))}
              </div>
            }
          />
          <Route path="/cafe/:id" element={<Product added={setCart} />} />
          <Route
            path="/bolsa"
            element={
              <>
                <h1>Tu bolsa</h1>
                <Lines cart={cart} />
                <Button disabled={!cart?.count} onClick={() => go("/pago")}>
                  Ir a pagar
                </Button>
              </>
            }
          />
          <Route path="/pago" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
