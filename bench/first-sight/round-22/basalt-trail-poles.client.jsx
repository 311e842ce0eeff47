import { useState } from "react";
import {
  Button,
  Dialog,
  Form,
  Heading,
  Input,
  Label,
  Link,
  Modal,
  Radio,
  RadioGroup,
  TextField,
} from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = "/mobify/proxy";
const [, , section, slug] = location.pathname.split("/");

function Listing() {
  const [poles = []] = useJson(`${API}/products`);
  return (
    <div className="grid">
      {poles.map((p) => (
        <Link key={p.id} href={`/en-ca/p/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="300" />
          {p.name}
          <br />
          C${p.price}.00
        </Link>
      ))}
    </div>
  );
}
function Detail() {
  const [pole] = useJson(`${API}/products/${slug}`);
  const [length, setLength] = useState(null);
  const [done, setDone] = useState(false);
  return (
    pole && (
      <>
        <h1>{pole.name}</h1>
        <img src="/assets/photo.svg" alt={pole.name} width="300" />
        <p>C${pole.price}.00</p>
        <RadioGroup value={length} onChange={setLength}>
          <Label>Length </Label>
          {pole.options.length.map((v) => (
            <Radio key={v} value={v} isDisabled={pole.soldOut.includes(v)}>
              {v}
            </Radio>
          ))}
        </RadioGroup>
        <Button
          isDisabled={!length}
          onPress={() => post(`${API}/baskets/me/items`, { id: pole.id, length }).then(() => setDone(true))}
        >
          {length ? `Add – C$${pole.price}.00` : "Select a length"}
        </Button>
        <Modal isDismissable isOpen={done} onOpenChange={setDone}>
          <Dialog>
            <Heading slot="title">1 item added to your bag</Heading>
            <p>
              {pole.name}, {length}
            </p>
            <Link href="/en-ca/bag">View bag</Link> <Button slot="close">Keep shopping</Button>
          </Dialog>
        </Modal>
      </>
    )
  );
}
function Bag() {
  const [bag] = useJson(`${API}/baskets/me`);
  return (
    bag && (
      <>
        <h1>Bag ({bag.count})</h1>
        {bag.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.name}, {l.variant}, Qty {l.quantity}, C${l.price}.00
          </p>
        ))}
        {bag.count > 0 && <Button onPress={() => location.assign("/en-ca/checkout")}>Guest checkout</Button>}
      </>
    )
  );
}
function Shipping() {
  const [bag] = useJson(`${API}/shipments`);
  return (
    bag?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post(`${API}/orders`);
        }}
      >
        <h1>Shipping</h1>
        {[
          ["name", "Name"],
          ["street-address", "Address"],
          ["postal-code", "Postal code"],
          ["tel", "Phone"],
        ].map(([name, text]) => (
          <TextField key={name} name={name} autoComplete={name} isRequired>
            <Label>{text}</Label>
            <Input />
          </TextField>
        ))}
        <Button type="submit">Place order</Button>
      </Form>
    )
  );
}
const View = { p: Detail, bag: Bag, checkout: Shipping }[section] ?? Listing;
mount(
  <>
    <header>
      <Link href="/">BASALT</Link>
      <Link href="/en-ca/bag">Bag</Link>
    </header>
    <main>
      <View />
    </main>
  </>,
);
