import { Badge, Button, Form, Input, Layout, message, Steps, Table } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const preis = { title: "Preis", dataIndex: "price", render: (n) => `${n.toFixed(2).replace(".", ",")} €` };
const artikel = [{ title: "Art.-Nr.", dataIndex: "id" }, { title: "Bezeichnung", dataIndex: "name" }, preis];

function Katalog() {
  const [liste] = useJson("/odata/Artikel");
  const [korb, setKorb] = useJson("/odata/Korb");
  const [schritt, setSchritt] = useState(0);
  async function einlegen(id) {
    setKorb(await post("/odata/Korb/Positionen", { id }));
    message.success("Artikel hinzugefügt");
  }
  return (
    <Layout>
      <Layout.Header style={{ color: "#fff" }}>
        Kabelkanal-Profi{" "}
        <Badge count={korb?.count}>
          <Button onClick={() => setSchritt(1)}>Warenkorb</Button>
        </Badge>
      </Layout.Header>
      <Layout.Content style={{ padding: 40 }}>
        <Steps current={schritt} items={[{ title: "Artikel" }, { title: "Warenkorb" }, { title: "Adresse" }]} />
        {schritt === 0 && (
          <Table
            rowKey="id"
            loading={!liste}
            dataSource={liste}
            pagination={false}
            columns={[
              ...artikel,
              {
                render: (_, a) => (
                  <Button type="primary" onClick={() => einlegen(a.id)}>
                    In den Korb
                  </Button>
                ),
              },
            ]}
          />
        )}
        {schritt === 1 && (
          <>
            <Table
              rowKey="id"
              dataSource={korb?.lines}
              pagination={false}
              columns={[...artikel, { title: "Menge", dataIndex: "quantity" }]}
            />
            <Button onClick={() => setSchritt(0)}>Zurück</Button>
            <Button
              type="primary"
              disabled={!korb?.count}
              onClick={() => get("/odata/Versandarten").then(() => setSchritt(2))}
            >
              Weiter zur Adresse
            </Button>
          </>
        )}
        {schritt === 2 && (
          <Form layout="vertical" onFinish={(werte) => post("/odata/Auftraege", werte)}>
            {Object.entries({ name: "Name", strasse: "Straße", plz: "PLZ", email: "E-Mail" }).map(([name, label]) => (
              <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
                <Input />
              </Form.Item>
            ))}
            <Button htmlType="submit">Kostenpflichtig bestellen</Button>
          </Form>
        )}
      </Layout.Content>
    </Layout>
  );
}
mount(<Katalog />);
