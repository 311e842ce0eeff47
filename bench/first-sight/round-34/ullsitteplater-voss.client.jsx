import { useState } from "react";
import { Button, Dialog, Heading, Input, Label, Modal, ModalOverlay, TextField } from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import Select from "react-select";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>Varm på tur</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>
            {p.price},-
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [farge, setFarge] = useState("");
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>{product.price},-</p>
        <Select
          aria-label="Farge"
          classNamePrefix="farge"
          placeholder="Velg farge"
          options={product.options.farge.map((value) => ({ value, label: value }))}
          onChange={({ value }) => setFarge(value)}
        />
        <br />
        <Button isDisabled={!farge} onPress={() => post("/api/cart/lines", { id, farge }).then(onAdded)}>
          Legg i handlekurv
        </Button>
      </section>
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
      <h1>Dine opplysninger</h1>
      {Object.entries({ email: "E-post", postnummer: "Postnummer" }).map(([name, label]) => (
        <TextField key={name} name={name} isRequired>
          <Label>{label}</Label> <Input />
        </TextField>
      ))}
      <Button type="submit">Fortsett</Button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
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
        <Link to="/">Voss Ullvare</Link>
        <Button onPress={() => setOpen(true)}>Handlekurv ({cart?.count ?? 0})</Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <ModalOverlay className="veil" isDismissable isOpen={open} onOpenChange={setOpen}>
        <Modal className="sheet">
          <Dialog>
            <Heading slot="title">Handlekurv</Heading>
            {cart?.lines.map((line) => (
              <p key={line.id + line.variant}>
                {line.name} {line.variant} × {line.quantity}
              </p>
            ))}
            <Button isDisabled={!cart?.count} onPress={checkout}>
              Gå til kassen
            </Button>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
