import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("pt-PT", { style: "currency", currency: "EUR" }).format;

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
        <Link className="tile" key={p.id} to={`/artigo/${p.id}`}>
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
        <Select.Root onValueChange={choose}>
          <Select.Trigger aria-label="Tamanho">
            <Select.Value placeholder="Escolher tamanho" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper" style={{ background: "#fff", border: "1px solid", width: 160 }}>
              <Select.Viewport>
                {product.options.size.map((v) => (
                  <Select.Item key={v} value={v} style={{ padding: 8 }}>
                    <Select.ItemText>{v}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>{" "}
        <button type="button" disabled={!size} onClick={add}>
          Adicionar ao cesto
        </button>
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
      <h1>Dados de envio</h1>
      {Object.entries({ email: "E-mail", name: "Nome", address: "Morada", zip: "Código postal" }).map(
        ([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Pagar</button>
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
        <Link to="/">Capotes de Borba</Link>
        <button type="button" onClick={() => setOpen(true)}>
          Cesto ({cart?.count ?? 0})
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/artigo/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
          <Drawer.Content style={{ position: "fixed", inset: "auto 0 0", padding: 32, background: "#fff" }}>
            <Drawer.Title>O seu cesto</Drawer.Title>
            <Lines cart={cart} />
            <button type="button" disabled={!cart?.count} onClick={() => go("/checkout")}>
              Finalizar encomenda
            </button>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
