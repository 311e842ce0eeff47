import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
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

function Delivery() {
  const [bag] = useJson("/bff/fulfillment");
  return (
    bag?.count > 0 && (
      <Form>
        <h1>Where should we send your order?</h1>
        {Object.entries({ name: "Full name", street: "Street address", postal: "Postal code" }).map(([name, label]) => (
          <TextField key={name} name={name} isRequired>
            <Label>{label}</Label>
            <Input />
          </TextField>
        ))}
        <Button onPress={() => post("/bff/submit")}>Place Your Order</Button>
      </Form>
    )
  );
}
function Meridian() {
  const [props = []] = useJson("/bff/props");
  const [bag, setBag] = useJson("/bff/bag");
  const [note, setNote] = useState("");
  const prop = props.find((p) => location.pathname === `/props/${p.id}`);
  async function submit(event) {
    event.preventDefault();
    setBag(await post("/bff/bag/mutations", { id: prop.id, ...Object.fromEntries(new FormData(event.target)) }));
    setNote("Added to your bag.");
  }
  if (location.pathname === "/secure")
    return (
      <main>
        <Delivery />
      </main>
    );
  return (
    <>
      <header>
        <Link href="/">Meridian</Link>
        <DialogTrigger>
          <Button aria-label={`Shopping bag, ${bag?.count ?? 0} items`}>👜</Button>
          <Popover>
            <Dialog aria-label="Bag">
              {bag?.lines.map((l) => (
                <p key={l.id}>
                  {l.name} ({l.quantity}) ${l.price}
                </p>
              ))}
              {bag?.count ? <Link href="/secure">Check Out</Link> : "Your bag is empty."}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main className="grid">
        {prop ? (
          <>
            <img src="/assets/photo.svg" alt={prop.name} width="450" />
            <Form onSubmit={submit}>
              <h1>{prop.name}</h1>
              <p>${prop.price}.00</p>
              <RadioGroup name="thickness" isRequired>
                <Label>Thickness</Label>
                {prop.options.thickness.map((t) => (
                  <Radio key={t} value={t} isDisabled={prop.soldOut.includes(t)}>
                    {t}
                  </Radio>
                ))}
                <FieldError />
              </RadioGroup>
              <Button type="submit">Add to Bag</Button>
              <p role="status">{note}</p>
            </Form>
          </>
        ) : (
          props.map((p) => (
            <Link key={p.id} href={`/props/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="300" />
              {p.name} · ${p.price}
            </Link>
          ))
        )}
      </main>
    </>
  );
}
mount(<Meridian />);
