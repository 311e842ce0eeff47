import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
  Heading,
  Input,
  Label,
  Link,
  Popover,
  Radio,
  RadioGroup,
  TextField,
} from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Field = ({ name, label }) => (
  <TextField name={name} isRequired>
    <Label>{label}</Label>
    <Input />
    <FieldError />
  </TextField>
);
function Checkout() {
  const [bag] = useJson("/v2/bag/checkout");
  return (
    bag?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/v2/orders");
        }}
      >
        <h1>Checkout</h1>
        <Field name="email" label="Email" />
        <Field name="address" label="Delivery address" />
        <Button type="submit">Pay £{bag.total}</Button>
      </Form>
    )
  );
}
function Wexcombe() {
  const [items = []] = useJson("/v2/catalog");
  const [bag, setBag] = useJson("/v2/bag");
  const [open, setOpen] = useState(false);
  const item = items.find((i) => location.pathname === `/stays/${i.id}`);
  const add = async (e) => {
    e.preventDefault();
    setBag(await post("/v2/bag/lines", { id: item.id, ...Object.fromEntries(new FormData(e.target)) }));
    setOpen(true);
  };
  return (
    <>
      <header>
        <Link href="/">Wexcombe</Link>
        <DialogTrigger isOpen={open} onOpenChange={setOpen}>
          <Button>Bag ({bag?.count ?? 0})</Button>
          <Popover>
            <Dialog>
              <Heading slot="title">Your bag</Heading>
              {bag?.lines.map((l) => (
                <p key={l.variant}>
                  {l.name}, {l.variant} × {l.quantity} £{l.price}
                </p>
              ))}
              {bag?.count > 0 && <Link href="/checkout">Go to checkout</Link>}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : item ? (
          <Form onSubmit={add}>
            <img src="/assets/photo.svg" width={240} alt={item.name} />
            <h1>{item.name}</h1>
            <p>£{item.price}.00</p>
            <RadioGroup name="metal" isRequired>
              <Label>Metal</Label>
              {item.options.metal.map((m) => (
                <Radio key={m} value={m}>
                  {m}
                </Radio>
              ))}
              <FieldError />
            </RadioGroup>
            <Field name="initials" label="Initials to engrave" />
            <Button type="submit">Add to bag</Button>
          </Form>
        ) : (
          <div className="grid">
            {items.map((i) => (
              <Link key={i.id} href={`/stays/${i.id}`}>
                <img src="/assets/photo.svg" width={220} alt="" />
                {i.name} £{i.price}.00
              </Link>
            ))}
          </div>
        )}
      </main>
    </>
  );
}
mount(<Wexcombe />);
