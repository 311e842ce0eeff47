import { Button, Chip, Drawer, Group, MantineProvider, TextInput } from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";

const price = new Intl.NumberFormat("de-AT", { style: "currency", currency: "EUR" }).format;

function Lines({ cart }) {
  return (
    <ul>
      {cart?.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} – {price(line.price * line.quantity)}
        </li>
      ))}
    </ul>
  );
}

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link className="tile" key={p.id} to={`/artikel/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product({ setCart, setOpen }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [size, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, size }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Chip.Group value={size} onChange={choose}>
          <Group my="md">
            {product.options.size.map((v) => (
              <Chip key={v} value={v}>
                {v}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button disabled={!size} onClick={add}>
          {size ? "In die Einkaufstasche" : "Größe wählen"}
        </Button>
      </div>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Lieferadresse</h1>
      {Object.entries({ email: "E-Mail", name: "Name", street: "Straße", zip: "PLZ" }).map(([name, label]) => (
        <TextInput key={name} name={name} label={label} required />
      ))}
      <Lines cart={cart} />
      <button type="submit">Jetzt kaufen</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const go = (to) => {
    setOpen(false);
    navigate(to);
  };
  return (
    <>
      <header>
        <Link to="/">Loden Ramsau</Link>
        <Button variant="subtle" onClick={() => setOpen(true)}>
          Tasche ({cart?.count ?? 0})
        </Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/artikel/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route
            path="/anmelden"
            element={
              <>
                <h1>Fast geschafft</h1>
                <p>Ein Kundenkonto können Sie nach dem Kauf anlegen.</p>
                <Button onClick={() => go("/checkout")}>Als Gast fortfahren</Button>
              </>
            }
          />
        </Routes>
      </main>
      <Drawer position="right" title="Einkaufstasche" opened={open} onClose={() => setOpen(false)}>
        <Lines cart={cart} />
        <Button disabled={!cart?.count} onClick={() => go("/anmelden")}>
          Weiter zur Kasse
        </Button>
      </Drawer>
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
