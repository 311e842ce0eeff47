import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;
const FIELDS = { email: "E-mail", name: "Fullt navn", street: "Gateadresse", postcode: "Postnummer", phone: "Mobil" };

function Catalog() {
  const [products] = useJson("/api/shop/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/vare/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/shop/products/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/api/shop/handlekurv/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => setOpen(true))}>
          Kjøp
        </button>
        <Drawer.Root open={open} onOpenChange={setOpen}>
          <Drawer.Portal>
            <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
            <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", background: "#fff", padding: 40 }}>
              <Drawer.Title>Lagt i handlekurven</Drawer.Title>
              <Drawer.Description>{p.name}</Drawer.Description>
              <button type="button" id="next" onClick={() => go("/kasse")}>
                Til kassen
              </button>
            </Drawer.Content>
          </Drawer.Portal>
        </Drawer.Root>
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
    <b>Totalt: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/shop/handlekurv");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Handlekurven er tom</p>;
  return (
    <>
      <h1>Handlekurv</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/kasse")}>
        Til kassen
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/shop/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Handlekurven er tom</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/api/shop/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Leveringsadresse</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Fullfør kjøp</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Støperiet på Ulefoss</Link>
      <Link to="/handlekurv">Handlekurv</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/vare/:id" element={<Product />} />
        <Route path="/handlekurv" element={<Cart />} />
        <Route path="/kasse" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
