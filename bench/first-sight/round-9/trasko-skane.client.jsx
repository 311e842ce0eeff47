import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("sv-SE", { style: "currency", currency: "SEK" }).format;
const FIELDS = { email: "E-mail", name: "Namn", street: "Gatuadress", postcode: "Postnummer", phone: "Mobil" };

function List() {
  const [products] = useJson("/store/v2/catalog");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/product/${p.id}`}>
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
  const [value, setValue] = useState(null);
  if (!p) return null;
  const add = () => post("/store/v2/basket/lines", { id: p.id, quantity: 1, size: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select.Root onValueChange={setValue}>
          <Select.Trigger aria-label="Storlek">
            <Select.Value placeholder="Välj storlek" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper" style={{ background: "#eee", padding: 16 }}>
              {p.options.size.map((v) => (
                <Select.Item key={v} value={v}>
                  <Select.ItemText>{v}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Content>
          </Select.Portal>
        </Select.Root>
        <button type="button" id="add" disabled={!value} onClick={() => add().then(() => setOpen(true))}>
          Köp
        </button>
        <Dialog.Root open={open} onOpenChange={setOpen}>
          <Dialog.Content style={{ position: "fixed", inset: "0 0 0 65%", background: "#eee", padding: 24 }}>
            <Dialog.Title>Tillagd i varukorgen</Dialog.Title>
            <Link id="next" to="/checkout/shipping">
              Till kassan
            </Link>
            <Dialog.Close>Stäng</Dialog.Close>
          </Dialog.Content>
        </Dialog.Root>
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
    <p>Summa: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/v2/basket");
  if (!cart) return null;
  if (!cart.count) return <p>Din varukorg är tom</p>;
  return (
    <>
      <h1>Varukorg</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout/shipping">
        Till kassan
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/v2/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Din varukorg är tom</p>;
  const send = (event) => {
    event.preventDefault();
    post("/store/v2/complete", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Leveransadress</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Slutför köp</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Skånetoffeln</b>
      </Link>
      <Link to="/">Sortiment</Link>
      <Link id="cart-link" to="/bag">
        Varukorg
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/product/:id" element={<Product />} />
        <Route path="/bag" element={<Cart />} />
        <Route path="/checkout/shipping" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
