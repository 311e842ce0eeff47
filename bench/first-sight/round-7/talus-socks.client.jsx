import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  Heading,
  Input,
  Label,
  Modal,
  Radio,
  RadioGroup,
  TextField,
} from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/v1/products", add: "/v1/cart/add", checkout: "/v1/checkout", order: "/v1/orders" };
const T = { empty: "Your cart is empty", total: "Subtotal", details: "Shipping address" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});
const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <TextField name={name} isRequired>
            <Label>{label}</Label>
            <Input />
          </TextField>
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">Complete purchase</Button>
    </form>
  );
}

function Quick({ p }) {
  const [size, setSize] = useState(null);
  const [cart, setCart] = useState();
  return cart ? (
    <>
      <Heading slot="title">In your cart</Heading>
      <Lines cart={cart} />
      <a href="/checkout">Check out</a>
    </>
  ) : (
    <>
      <Heading slot="title">{p.name}</Heading>
      <RadioGroup value={size} onChange={setSize}>
        <Label>Size</Label>
        {p.options.size.map((v) => (
          <Radio
            key={v}
            value={v}
            style={({ isSelected }) => ({
              display: "inline-block",
              padding: 12,
              border: isSelected ? "2px solid" : "1px solid #ccc",
            })}
          >
            {v}
          </Radio>
        ))}
      </RadioGroup>
      <Button isDisabled={!size} onPress={() => post(API.add, { id: p.id, size }).then(setCart)}>
        Add to cart
      </Button>
    </>
  );
}

function Home() {
  const [all] = useJson(API.catalog);
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
          <h3>{p.name}</h3>
          <p>{price(p.price)}</p>
          <DialogTrigger>
            <Button>Quick add</Button>
            <Modal
              isDismissable
              style={{
                position: "fixed",
                top: "25%",
                left: "35%",
                width: 360,
                padding: 24,
                background: "#fff",
                boxShadow: "0 0 0 100vw #0006",
              }}
            >
              <Dialog>
                <Quick p={p} />
              </Dialog>
            </Modal>
          </DialogTrigger>
        </article>
      ))}
    </div>
  );
}

mount(
  <>
    <header>
      <a href="/">Talus Socks</a>
      <a href="/checkout">Cart</a>
    </header>
    <main>{location.pathname === "/checkout" ? <Checkout /> : <Home />}</main>
  </>,
);
