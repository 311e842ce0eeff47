import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
  Heading,
  Label,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
} from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <ul className="grid">
      {products.map((p) => (
        <li key={p.id}>
          <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
          <h2>
            <Link to={`/aids/${p.id}`}>{p.name}</Link>
          </h2>
          £{p.price}.00
        </li>
      ))}
    </ul>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [done, setDone] = useState(false);
  function submit(event) {
    event.preventDefault();
    post("/api/cart/items", event.currentTarget).then(() => setDone(true));
  }
  return (
    p && (
      <Form onSubmit={submit}>
        <h1>{p.name}</h1>
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <p>£{p.price}.00</p>
        <input type="hidden" name="id" value={p.id} />
        <Select name="units" isRequired>
          <Label>Markings </Label>
          <Button>
            <SelectValue />
          </Button>
          <FieldError />
          <Popover>
            <ListBox>
              {p.options.units.map((v) => (
                <ListBoxItem key={v} id={v}>
                  {v}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <Button type="submit">Add to basket</Button>
        <p role="status">
          {done && (
            <>
              Item added. <Link to="/basket">Go to basket</Link>
            </>
          )}
        </p>
      </Form>
    )
  );
}

function Basket() {
  const [cart] = useJson("/api/cart");
  if (!cart?.count) return cart ? <p>Your basket is empty.</p> : null;
  return (
    <>
      <h1>Basket</h1>
      {cart?.lines.map((line) => (
        <p key={line.id + line.variant}>
          {line.quantity} × {line.name} <small>{line.variant}</small>
        </p>
      ))}
      <DialogTrigger>
        <Button>Check out</Button>
        <Modal isDismissable>
          <Dialog>
            <Heading slot="title">How would you like to continue?</Heading>
            <p>
              <Link to="/sign-in">Sign in to my account</Link>
            </p>
            <p>
              <Link to="/checkout">Guest checkout</Link>
            </p>
          </Dialog>
        </Modal>
      </DialogTrigger>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Your details</h1>
        <p>
          <label>
            Email <input name="email" required />
          </label>
        </p>
        <p>
          <label>
            Full name <input name="name" required />
          </label>
        </p>
        <p>
          <label>
            Address <input name="address" required />
          </label>
        </p>
        <p>
          <label>
            Postcode <input name="postcode" required />
          </label>
        </p>
        <button type="submit">Place order</button>
      </form>
    )
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Touchpoint Aids</Link>
      <Link to="/basket">Basket</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Home />} />
        <Route path="/aids/:id" element={<Product />} />
        <Route path="/basket" element={<Basket />} />
        <Route path="/checkout" element={<Checkout />} />
        <Route path="/sign-in" element={<p>Use the link in your welcome email to sign in.</p>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
