import { Button, Drawer, Input, Modal, Table } from "antd";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/artikel",
  cart: "/api/warenkorb",
  add: "/api/warenkorb/position",
  checkout: "/api/bestellung/entwurf",
  order: "/api/bestellung",
};
const T = { cart: "Warenkorb", empty: "Ihr Warenkorb ist leer", total: "Gesamtsumme", details: "Ihre Adresse" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Vor- und Nachname",
  street: "Straße und Hausnummer",
  postcode: "PLZ",
  phone: "Telefon",
});
const price = new Intl.NumberFormat("de-CH", { style: "currency", currency: "CHF" }).format;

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
          <Input name={name} addonBefore={label} aria-label={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <Button htmlType="submit" type="primary">
        Kostenpflichtig bestellen
      </Button>
    </form>
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [layer, setLayer] = useState();
  const columns = [
    { title: "Artikel", dataIndex: "name" },
    { title: "Preis", render: (p) => price(p.price) },
    { title: "", render: (p) => <Button onClick={() => post(API.add, { id: p.id }).then(setCart)}>Hinzufügen</Button> },
  ];
  return (
    <>
      <header>
        <h1>Dichtungen Direkt</h1>
        <Button onClick={() => setLayer("cart")}>Warenkorb ({cart?.count})</Button>
      </header>
      <main>
        <Table rowKey="id" loading={!all} dataSource={all} columns={columns} />
      </main>
      <Drawer title={T.cart} open={layer === "cart"} onClose={() => setLayer()}>
        <Lines cart={cart} />
        <Button type="primary" disabled={!cart?.count} onClick={() => setLayer("form")}>
          Zur Bestellung
        </Button>
      </Drawer>
      <Modal open={layer === "form"} footer={null} onCancel={() => setLayer()}>
        <Checkout />
      </Modal>
    </>
  );
}

mount(<App />);
