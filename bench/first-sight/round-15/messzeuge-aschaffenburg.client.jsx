import { Alert, Button, Form, Input, InputNumber, Space, Steps, Table } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const preis = { title: "Preis netto", dataIndex: "price", render: (value) => `${value},00 €` };

function Bestellung({ korb }) {
  const [schritt, setSchritt] = useState(0);
  return (
    <>
      <Steps current={schritt} items={[{ title: "Warenkorb" }, { title: "Adresse" }, { title: "Abschluss" }]} />
      {schritt === 0 ? (
        <>
          <Table
            rowKey="id"
            pagination={false}
            dataSource={korb.lines}
            locale={{ emptyText: "Ihr Warenkorb ist leer" }}
            columns={[{ title: "Artikel", dataIndex: "name" }, { title: "Menge", dataIndex: "quantity" }, preis]}
          />
          <Button
            type="primary"
            disabled={!korb.count}
            onClick={() => get("/occ/v2/deliverymodes").then(() => setSchritt(1))}
          >
            Weiter zur Adresse
          </Button>
        </>
      ) : (
        <Form layout="vertical" onFinish={(werte) => post("/occ/v2/orders", werte)}>
          {Object.entries({ name: "Name", email: "E-Mail", strasse: "Straße", plz: "PLZ" }).map(([name, label]) => (
            <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ))}
          <Button htmlType="submit">Kostenpflichtig bestellen</Button>
        </Form>
      )}
    </>
  );
}
function Katalog() {
  const [artikel] = useJson("/occ/v2/products");
  const [korb, setKorb] = useJson("/occ/v2/carts/anonymous");
  const [menge, setMenge] = useState(1);
  if (!artikel || !korb) return null;
  const a = artikel.find(({ id }) => location.pathname === `/artikel/${id}`);
  let inhalt = (
    <Table
      rowKey="id"
      pagination={false}
      dataSource={artikel}
      columns={[
        { title: "Art.-Nr.", dataIndex: "id" },
        { title: "Bezeichnung", render: (z) => <a href={`/artikel/${z.id}`}>{z.name}</a> },
        preis,
      ]}
    />
  );
  if (a)
    inhalt = (
      <Space direction="vertical">
        <h1>{a.name}</h1>
        <img src="/assets/photo.svg" alt="" width="240" />
        <b>{a.price},00 € zzgl. MwSt.</b>
        <Space>
          <InputNumber min={1} value={menge} onChange={setMenge} aria-label="Menge" />
          <Button
            type="primary"
            onClick={() => post("/occ/v2/carts/anonymous/entries", { id: a.id, quantity: menge }).then(setKorb)}
          >
            In den Warenkorb
          </Button>
        </Space>
        {korb.lines.some((l) => l.id === a.id) && (
          <Alert
            type="success"
            message="Artikel liegt im Warenkorb"
            action={<Button href="/warenkorb">Zum Warenkorb</Button>}
          />
        )}
      </Space>
    );
  if (location.pathname === "/warenkorb") inhalt = <Bestellung korb={korb} />;
  return (
    <>
      <header>
        <a href="/">Messzeuge Aschaffenburg</a>
        <a href="/warenkorb">Warenkorb: {korb.count} Pos.</a>
      </header>
      <main>{inhalt}</main>
    </>
  );
}
mount(<Katalog />);
