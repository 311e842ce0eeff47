import { useState } from "react";
import {
  Button,
  Dialog,
  Heading,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" }).format;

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
        <Link className="tile" key={p.id} to={`/products/${p.id}`}>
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
  const [colour, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, colour }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Select selectedKey={colour} onSelectionChange={choose}>
          <Label>Colour </Label>
          <Button>
            <SelectValue />
          </Button>
          <Popover style={{ background: "#fff", border: "1px solid", padding: 12 }}>
            <ListBox>
              {product.options.colour.map((v) => (
                <ListBoxItem key={v} id={v}>
                  {v}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <br />
        <Button isDisabled={!colour} onPress={add}>
          Add to basket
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
      <h1>Delivery details</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "Eircode" }).map(
        ([name, label]) => (
          <TextField key={name} name={name} isRequired>
            <Label>{label} </Label>
            <Input />
          </TextField>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Place order</button>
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
        <Link to="/">Ossory Grips</Link>
        <Link to="/basket">Basket ({cart?.count ?? 0})</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/products/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route
            path="/basket"
            element={
              <>
                <h1>Basket</h1>
                <Lines cart={cart} />
                <Button isDisabled={!cart?.count} onPress={() => go("/checkout")}>
                  Checkout securely
                </Button>
              </>
            }
          />
        </Routes>
      </main>
      <Modal
        isDismissable
        isOpen={open}
        onOpenChange={setOpen}
        style={{
          position: "fixed",
          top: 0,
          right: 0,
          bottom: 0,
          width: 300,
          padding: 24,
          background: "#fff",
          boxShadow: "0 0 0 100vw #0006",
          zIndex: 1000,
        }}
      >
        <Dialog>
          <Heading slot="title">Added</Heading>
          <Button slot="close">Keep shopping</Button> <Button onPress={() => go("/basket")}>View basket</Button>
        </Dialog>
      </Modal>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
