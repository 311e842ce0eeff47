import "@mantine/core/styles.css";
import { Affix, Button, Card, Container, Group, MantineProvider, Modal, TextInput } from "@mantine/core";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/varer",
  cart: "/api/kurv",
  add: "/api/kurv/linjer",
  checkout: "/api/kasse",
  order: "/api/ordre",
};
const T = {
  cart: "Handlekurv",
  empty: "Handlekurven er tom",
  total: "Totalt",
  checkout: "Til kassen",
  details: "Leveringsadresse",
  order: "Fullfør kjøp",
};
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Fullt navn",
  street: "Gateadresse",
  postcode: "Postnummer",
  phone: "Mobil",
});
const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;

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
          <TextInput name={name} label={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">{T.order}</Button>
    </form>
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [open, setOpen] = useState(false);
  return (
    <Container>
      <h1>Brunostbua</h1>
      <Group>
        {all?.map((p) => (
          <Card key={p.id} withBorder>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}
            <Button onClick={() => post(API.add, { id: p.id }).then(setCart)}>Kjøp</Button>
          </Card>
        ))}
      </Group>
      {cart?.count > 0 && (
        <Affix position={{ bottom: 20, right: 20 }}>
          <Card shadow="md">
            <h2>{T.cart}</h2>
            <Lines cart={cart} />
            <Button onClick={() => setOpen(true)}>{T.checkout}</Button>
          </Card>
        </Affix>
      )}
      <Modal opened={open} zIndex={300} onClose={() => setOpen(false)} title="Kasse">
        <Checkout />
      </Modal>
    </Container>
  );
}

mount(
  <MantineProvider>
    <App />
  </MantineProvider>,
);
