import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { Button, Chip, MantineProvider, Popover } from "@mantine/core";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Fullt navn",
  street: "Gateadresse",
  postcode: "Postnummer",
  phone: "Mobil",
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
      <p>Totalt: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Handlekurven er tom</p>
  );
}

function Home() {
  const [all] = useJson("/butikk-api/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/vare/${p.id}`}>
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
  const { add, setOpen } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/butikk-api/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Chip.Group value={v} onChange={setV}>
            {p.options.skaft.map((o) => (
              <Chip key={o} value={o} my="xs">
                {o}
              </Chip>
            ))}
          </Chip.Group>
          <Button disabled={!v} onClick={() => add(p.id, { skaft: v }).then(() => setOpen(true))}>
            Kjøp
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
      <h1>Handlekurv</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/betaling">
            Til kassen
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/butikk-api/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/butikk-api/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Leveringsadresse</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Fullfør kjøp</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Lofotsmia</strong>
        </Link>
        <Popover opened={open} onChange={setOpen}>
          <Popover.Target>
            <Button variant="subtle" onClick={() => setOpen(!open)}>
              Kurv ({cart?.count})
            </Button>
          </Popover.Target>
          <Popover.Dropdown>
            <Lines />
            <Button
              onClick={() => {
                setOpen(false);
                go("/betaling");
              }}
            >
              Gå til betaling
            </Button>
          </Popover.Dropdown>
        </Popover>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/vare/:id" element={<Product />} />
          <Route path="/kurv" element={<Cart />} />
          <Route path="/betaling" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/butikk-api/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/butikk-api/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
