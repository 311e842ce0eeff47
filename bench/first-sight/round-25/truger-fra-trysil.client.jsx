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
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Kasse() {
  const [guest, setGuest] = useState(false);
  return guest ? (
    <Form
      onSubmit={(e) => {
        e.preventDefault();
        post("/api/ordre");
      }}
    >
      <h1>Levering</h1>
      {["Navn", "Adresse", "Postnummer", "E-post"].map((n) => (
        <TextField key={n} name={n} isRequired>
          <Label>{n}</Label>
          <Input />
        </TextField>
      ))}
      <Button type="submit">Fullfør kjøp</Button>
    </Form>
  ) : (
    <>
      <h1>Hvordan vil du fortsette?</h1>
      <p>Medlemmer logger inn med lenken vi har sendt på SMS.</p>
      <Button onPress={() => get("/api/kasse").then((cart) => setGuest(cart.count > 0))}>Fortsett som gjest</Button>
    </>
  );
}
function App() {
  const [items] = useJson("/api/varer");
  const [cart, setCart] = useJson("/api/kurv");
  const [open, setOpen] = useState(false);
  const p = items?.find((i) => location.pathname === `/truger/${i.id}`);
  async function add(e) {
    e.preventDefault();
    setCart(await post("/api/kurv/ny", { id: p.id, vekt: new FormData(e.target).get("vekt") }));
    setOpen(true);
  }
  return (
    <>
      <header>
        <Link href="/">Trysil Truger</Link>
        <Button onPress={() => setOpen(true)}>Handlekurv ({cart?.count})</Button>
      </header>
      <main>
        {location.pathname === "/kasse" ? (
          <Kasse />
        ) : p ? (
          <Form onSubmit={add}>
            <h1>{p.name}</h1>
            <p>{p.price},-</p>
            <RadioGroup name="vekt" isRequired>
              <Label>Kroppsvekt</Label>
              {p.options.vekt.map((v) => (
                <Radio key={v} value={v}>
                  {v}
                </Radio>
              ))}
            </RadioGroup>
            <Button type="submit">Legg i handlekurv</Button>
          </Form>
        ) : (
          <div className="grid">
            {items?.map((i) => (
              <Link key={i.id} href={`/truger/${i.id}`}>
                <img src="/assets/photo.svg" width="260" alt="" />
                {i.name} {i.price},-
              </Link>
            ))}
          </div>
        )}
      </main>
      <Modal isDismissable isOpen={open} onOpenChange={setOpen}>
        <Dialog>
          <Heading slot="title">Handlekurv</Heading>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.quantity} stk {l.name}
            </p>
          ))}
          <Button slot="close">Handle videre</Button> <Link href="/kasse">Gå til kassen</Link>
        </Dialog>
      </Modal>
    </>
  );
}
mount(<App />);
