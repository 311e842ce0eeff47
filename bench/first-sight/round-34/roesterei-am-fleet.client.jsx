import { Button, Chip, Group, MantineProvider, Modal, Select, TextInput } from "@mantine/core";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";

function Home() {
  const [products = []] = useJson("/store-api/products");
  return (
    <>
      <h1>Frisch geröstet</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>
            {p.price.toFixed(2)} €
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/store-api/products/${id}`);
  const [menge, setMenge] = useState(null);
  const [mahlgrad, setMahlgrad] = useState(null);
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>{product.price.toFixed(2)} €</p>
        <Chip.Group value={menge} onChange={setMenge}>
          <Group>
            {product.options.menge.map((value) => (
              <Chip key={value} value={value}>
                {value}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Select
          my="md"
          label="Mahlgrad"
          placeholder="Bitte wählen"
          data={product.options.mahlgrad}
          value={mahlgrad}
          onChange={setMahlgrad}
        />
        <Button
          disabled={!menge || !mahlgrad}
          onClick={() => post("/store-api/cart/lines", { id, menge, mahlgrad }).then(onAdded)}
        >
          In den Warenkorb
        </Button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/store-api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/store-api/orders");
      }}
    >
      <h1>Lieferadresse</h1>
      {Object.entries({ email: "E-Mail", name: "Name", strasse: "Straße", plz: "PLZ" }).map(([name, label]) => (
        <TextInput key={name} name={name} label={label} />
      ))}
      <Button type="submit">Kostenpflichtig bestellen</Button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/store-api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">Rösterei am Fleet</Link>
        <Button variant="subtle" onClick={() => setOpen(true)}>
          Warenkorb ({cart?.count ?? 0})
        </Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Modal opened={open} onClose={() => setOpen(false)} title="Dein Warenkorb">
        {cart?.lines.map((line) => (
          <p key={line.id + line.variant}>
            {line.name} {line.variant} × {line.quantity}
          </p>
        ))}
        <Button disabled={!cart?.count} onClick={checkout}>
          Weiter zur Kasse
        </Button>
      </Modal>
    </>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
