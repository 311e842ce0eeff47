import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  Heading,
  Label,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
} from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("de-CH", { style: "currency", currency: "CHF" }).format;
const FIELDS = { email: "E-Mail", name: "Name", address: "Strasse", zip: "PLZ" };

function Catalog() {
  const [products = []] = useJson("/rest/products");
  return (
    <>
      <h1>Appenzeller Hosenträger</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/artikel/${product.id}`}>
              <img src="/assets/photo.svg" alt="" width="220" height="220" />
              <h3>{product.name}</h3>
            </Link>
            {price(product.price)}
          </article>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/rest/products/${id}`);
  const [laenge, setLaenge] = useState(null);
  if (!product) return <progress />;
  const add = (choices) => post("/rest/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Select placeholder="Bitte wählen" selectedKey={laenge} onSelectionChange={setLaenge}>
          <Label>Länge </Label>
          <Button>
            <SelectValue />
          </Button>
          <Popover style={{ background: "#fff", border: "1px solid" }}>
            <ListBox>
              {product.options.laenge.map((value) => (
                <ListBoxItem key={value} id={value} style={{ padding: 10 }}>
                  {value}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <p>
          <Button isDisabled={!laenge} onPress={() => add({ laenge })}>
            In den Warenkorb
          </Button>
        </p>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>Der Warenkorb ist leer.</p>;
  return (
    <ul>
      {cart.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} <b>{price(line.price * line.quantity)}</b>
        </li>
      ))}
    </ul>
  );
}

function Checkout() {
  const [cart] = useJson("/rest/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/rest/orders").then(setOrder);
      }}
    >
      <h1>Lieferadresse</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Jetzt kaufen</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/rest/cart");
  const checkout = () => {
    navigate("/checkout");
  };
  const added = (next) => {
    setCart(next);
    navigate("/cart");
  };
  return (
    <>
      <header>
        <Link to="/">Appenzeller Hosenträger</Link>
        <Link to="/cart">Warenkorb ({cart.count})</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/artikel/:id" element={<Product onAdded={added} />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>Warenkorb</h1>
                <Lines cart={cart} />
                <DialogTrigger>
                  <Button isDisabled={!cart.count}>Weiter zur Kasse</Button>
                  <Modal
                    isDismissable
                    style={{
                      position: "fixed",
                      top: "25%",
                      left: "10%",
                      right: "10%",
                      padding: 24,
                      background: "#fff",
                      boxShadow: "0 0 0 100vmax #0007",
                    }}
                  >
                    <Dialog>
                      <Heading slot="title">Einkaufen ohne Konto</Heading>
                      <p>Ein Konto können Sie später anlegen.</p>
                      <Button slot="close">Zurück</Button> <Button onPress={checkout}>Als Gast bestellen</Button>
                    </Dialog>
                  </Modal>
                </DialogTrigger>
              </>
            }
          />
          <Route path="/checkout" element={<Checkout />} />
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
