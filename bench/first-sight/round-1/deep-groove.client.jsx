import { useState } from "react";
import {
  Button,
  Checkbox,
  FieldError,
  Form,
  GridList,
  GridListItem,
  Group,
  Input,
  Label,
  Link,
  ListBox,
  ListBoxItem,
  NumberField,
  Popover,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { BrowserRouter, useSearchParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Releases({ go }) {
  const [releases] = useJson("/data/releases");
  return (
    <>
      <h1>New this month</h1>
      <GridList aria-label="Releases" items={releases ?? []} onAction={(cat) => go({ cat })}>
        {(release) => (
          <GridListItem textValue={release.name}>
            {release.id} <b>{release.name}</b> €{release.price}.00
          </GridListItem>
        )}
      </GridList>
    </>
  );
}

function Release({ id, setCart }) {
  const [release] = useJson(`/data/releases/${id}`);
  if (!release) return null;
  const add = (event) => {
    event.preventDefault();
    post("/data/cart", event.currentTarget).then(setCart);
  };
  return (
    <Form onSubmit={add}>
      <h1>{release.name}</h1>
      <p>€{release.price}.00</p>
      <input type="hidden" name="id" value={id} />
      <Select name="format" isRequired>
        <Label>Format </Label>
        <Button>
          <SelectValue />
        </Button>
        <FieldError />
        <Popover>
          <ListBox>
            {release.options.format.map((value) => (
              <ListBoxItem key={value} id={value} isDisabled={value === "Cassette"}>
                {value}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </Select>
      <NumberField name="quantity" defaultValue={1} minValue={1}>
        <Label>Copies</Label>
        <Group>
          <Button slot="decrement">−</Button>
          <Input />
          <Button slot="increment">+</Button>
        </Group>
      </NumberField>
      <p>
        <Button type="submit">Add to cart</Button> <Button>Add to wantlist</Button>
      </p>
    </Form>
  );
}

function Cart({ cart, go }) {
  const [hasAgreed, setAgreed] = useState(false);
  if (!cart?.count) return <p>No records in your cart.</p>;
  return (
    <>
      <h1>Cart</h1>
      {cart.lines.map((line) => (
        <p key={line.variant}>
          {line.quantity} × {line.id} ({line.variant}) €{line.price}.00
        </p>
      ))}
      <Checkbox>This is a gift</Checkbox>
      <Checkbox isSelected={hasAgreed} onChange={setAgreed}>
        I accept the terms of sale
      </Checkbox>
      <Button isDisabled={!hasAgreed} onPress={() => go({ view: "till" })}>
        Checkout
      </Button>
    </>
  );
}

function Till() {
  const [cart] = useJson("/data/till");
  if (!cart?.count) return null;
  return (
    <Form>
      <h1>Shipping address</h1>
      {["Name", "Street and number", "Postal code", "City", "Email"].map((label) => (
        <TextField key={label} isRequired>
          <Label>{label} </Label>
          <Input />
        </TextField>
      ))}
      <Button onPress={() => post("/data/till")}>Place order (€{cart.total}.00)</Button>
    </Form>
  );
}

function App() {
  const [query, go] = useSearchParams();
  const [cart, setCart] = useJson("/data/cart");
  const views = { cart: <Cart cart={cart} go={go} />, till: <Till /> };
  return (
    <>
      <header>
        <Link onPress={() => go({})}>Deep Groove</Link>
        <Link onPress={() => go({ view: "cart" })}>Cart [{cart?.count ?? 0}]</Link>
      </header>
      <main>
        {views[query.get("view")] ??
          (query.has("cat") ? <Release id={query.get("cat")} setCart={setCart} /> : <Releases go={go} />)}
      </main>
    </>
  );
}
mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
