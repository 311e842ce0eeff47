import { Badge, Button, Form, Input, List, message, Steps, Table } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const OCC = "/occ/v2/de";
function Portal() {
  const [artikel] = useJson(`${OCC}/products`);
  const [korb, setKorb] = useJson(`${OCC}/carts/current`);
  const [schritt, setSchritt] = useState(-1);
  const columns = [
    { title: "Art.-Nr.", dataIndex: "id" },
    { title: "Bezeichnung", dataIndex: "name" },
    { title: "Preis je Rolle", render: (a) => `${a.price},00 €` },
    {
      render: (a) => (
        <Button
          type="primary"
          onClick={() =>
            post(`${OCC}/carts/current/entries`, { id: a.id })
              .then(setKorb)
              .then(() => message.success("Artikel hinzugefügt"))
          }
        >
          In den Korb
        </Button>
      ),
    },
  ];
  return (
    <>
      <header>
        <a href="/">Rollenwerk</a>
        <Badge count={korb?.count}>
          <Button onClick={() => setSchritt(0)}>Warenkorb</Button>
        </Badge>
      </header>
      <main>
        {schritt < 0 ? (
          <>
            <h1>Etiketten ab Lager</h1>
            <Table rowKey="id" loading={!artikel} dataSource={artikel} columns={columns} pagination={false} />
          </>
        ) : (
          <Steps current={schritt} items={[{ title: "Warenkorb" }, { title: "Adresse" }, { title: "Fertig" }]} />
        )}
        {schritt === 0 && (
          <>
            <List
              dataSource={korb?.lines}
              locale={{ emptyText: "Ihr Warenkorb ist leer" }}
              renderItem={(l) => (
                <List.Item extra={`${l.price},00 €`}>
                  {l.quantity} × {l.name}
                </List.Item>
              )}
            />
            <Button
              type="primary"
              disabled={!korb?.count}
              onClick={() => get(`${OCC}/deliverymodes`).then(() => setSchritt(1))}
            >
              Weiter zur Adresse
            </Button>
          </>
        )}
        {schritt === 1 && (
          <Form layout="vertical" onFinish={(werte) => post(`${OCC}/orders`, werte).then(() => setSchritt(2))}>
            {["Firma", "E-Mail", "Straße", "PLZ"].map((f) => (
              <Form.Item key={f} name={f.toLowerCase()} label={f} rules={[{ required: true }]}>
                <Input />
              </Form.Item>
            ))}
            <Button htmlType="submit">Kostenpflichtig bestellen</Button>
          </Form>
        )}
      </main>
    </>
  );
}
mount(<Portal />);
