import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  Form,
  Heading,
  Input,
  Label,
  Modal,
  ModalOverlay,
  TextField,
} from "react-aria-components";
import Select from "react-select";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Configure({ item }) {
  const [strength, setStrength] = useState(null);
  return (
    <DialogTrigger>
      <Button>Choose strength and buy</Button>
      <ModalOverlay className="veil" isDismissable>
        <Modal className="panel">
          <Dialog>
            <Heading slot="title">Your lenses</Heading>
            <Select
              aria-label="Strength"
              placeholder="Strength"
              classNamePrefix="rs"
              value={strength}
              onChange={setStrength}
              options={item.options.strength.map((value) => ({ value, label: value }))}
            />
            <p>
              <Button
                isDisabled={!strength}
                onPress={() =>
                  post("/api/cart/items", { id: item.id, strength: strength.value }).then(() =>
                    location.assign("/basket"),
                  )
                }
              >
                Add to basket
              </Button>{" "}
              <Button slot="close">Cancel</Button>
            </p>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
function Basket() {
  const [cart] = useJson("/api/cart");
  return (
    <>
      <h1>Basket</h1>
      {cart?.lines.map((line) => (
        <p key={line.id}>
          {line.name} {line.variant} × {line.quantity}, £{line.price}.00
        </p>
      ))}
      <Button isDisabled={!cart?.count} onPress={() => location.assign("/checkout")}>
        Check out
      </Button>
    </>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form method="post" action="/api/orders">
        <h1>Where should we send them?</h1>
        {Object.entries({ email: "Email", name: "Name", address: "Address" }).map(([name, label]) => (
          <TextField key={name} name={name} isRequired>
            <Label>{label}</Label>
            <Input />
          </TextField>
        ))}
        <Button type="submit">Pay</Button>
      </Form>
    )
  );
}
function Frames() {
  const [products = []] = useJson("/api/products");
  const item = products.find(({ id }) => location.pathname === `/frames/${id}`);
  if (item)
    return (
      <>
        <img src="/assets/photo.svg" alt="" width="380" />
        <h1>{item.name}</h1>
        <p>£{item.price}.00</p>
        <Configure item={item} />
      </>
    );
  return (
    <div className="grid">
      {products.map((product) => (
        <a key={product.id} href={`/frames/${product.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          {product.name} £{product.price}
        </a>
      ))}
    </div>
  );
}
const Screen = { "/basket": Basket, "/checkout": Checkout }[location.pathname] ?? Frames;
mount(
  <>
    <header>
      <a href="/">Lumen Readers</a>
      <a href="/basket">Basket</a>
    </header>
    <main>
      <Screen />
    </main>
  </>,
);
