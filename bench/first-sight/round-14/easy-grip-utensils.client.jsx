import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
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
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const [, section, slug] = location.pathname.split("/");

function Aid({ aid, onAdded }) {
  const [note, setNote] = useState("");
  const submit = async (event) => {
    event.preventDefault();
    onAdded(await post("/data/basket/items", event.currentTarget));
    setNote(`${aid.name} is in your basket.`);
  };
  return (
    <Form onSubmit={submit}>
      <h1>{aid.name}</h1>
      <img src="/assets/photo.svg" alt="" width="260" />
      <p>£{aid.price}.00</p>
      <input type="hidden" name="id" value={aid.id} />
      <Select name="hand" isRequired>
        <Label>Which hand?</Label>
        <Button>
          <SelectValue />
        </Button>
        <FieldError />
        <Popover>
          <ListBox>
            {aid.options.hand.map((h) => (
              <ListBoxItem key={h} id={h}>
                {h}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </Select>
      <NumberField name="quantity" defaultValue={1} minValue={1}>
        <Label>Quantity</Label>
        <Group>
          <Button slot="decrement">−</Button>
          <Input />
          <Button slot="increment">+</Button>
        </Group>
      </NumberField>
      <Button type="submit">Add to basket</Button>
      <output>{note}</output>
    </Form>
  );
}

function Site() {
  const [aids = []] = useJson("/data/aids");
  const [basket, setBasket] = useJson(section === "checkout" ? "/data/checkout" : "/data/basket");
  const aid = aids.find((a) => a.id === slug);
  return (
    <>
      <header>
        <Link href="/">Easy Grip</Link>
        <DialogTrigger>
          <Button id="basket">Basket, {basket?.count ?? 0} items</Button>
          <Popover>
            <Dialog aria-label="Basket">
              {basket?.lines.map((l) => (
                <p key={l.id + l.variant}>
                  {l.quantity} × {l.name}, £{l.price}.00
                </p>
              ))}
              {basket?.count ? <Link href="/checkout">Secure checkout</Link> : "Your basket is empty."}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main>
        {aid && <Aid aid={aid} onAdded={setBasket} />}
        {!section && (
          <ul>
            {aids.map((a) => (
              <li key={a.id}>
                <img src="/assets/photo.svg" alt="" width="120" />
                <Link href={`/kitchen/${a.id}`}>{a.name}</Link> £{a.price}.00
              </li>
            ))}
          </ul>
        )}
        {section === "checkout" && basket?.count > 0 && (
          <Form method="post" action="/data/orders">
            <h1>Your delivery details</h1>
            {Object.entries({ name: "Full name", email: "Email", line1: "Address line 1", postcode: "Postcode" }).map(
              ([name, label]) => (
                <TextField key={name} name={name} isRequired>
                  <Label>{label}</Label>
                  <Input />
                </TextField>
              ),
            )}
            <Button type="submit">Order and pay</Button>
          </Form>
        )}
      </main>
    </>
  );
}
mount(<Site />);
