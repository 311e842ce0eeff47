import { Badge, Button, Descriptions, Drawer, Form, Input, InputNumber, Layout, Space, Table } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const euro = (betrag) => betrag.toLocaleString("de", { style: "currency", currency: "EUR" });

function Kontor() {
  const [liste] = useJson("/rest/artikel");
  const [korb, setKorb] = useJson("/rest/korb");
  const [menge, setMenge] = useState(10);
  const [offen, setOffen] = useState(false);
  const [kasse, setKasse] = useState(false);
  const artikel = liste?.find((a) => a.id === new URLSearchParams(location.search).get("artikel"));
  let inhalt = (
    <Table
      rowKey="id"
      pagination={false}
      loading={!liste}
      dataSource={liste}
      columns={[
        { title: "Art.-Nr.", dataIndex: "id" },
        { title: "Bezeichnung", render: (a) => <a href={`/?artikel=${a.id}`}>{a.name}</a> },
        { title: "Netto / Stück", render: (a) => euro(a.price) },
      ]}
    />
  );
  if (artikel)
    inhalt = (
      <>
        <h1>{artikel.name}</h1>
        <Descriptions
          items={[
            { key: 1, label: "Preis", children: euro(artikel.price) },
            { key: 2, label: "Mindestabnahme", children: "10 Stück" },
          ]}
        />
        <Space>
          <InputNumber aria-label="Menge" min={10} step={10} value={menge} onChange={setMenge} />
          <Button
            type="primary"
            onClick={() =>
              post("/rest/positionen", { artikel: artikel.id, menge })
                .then(setKorb)
                .then(() => setOffen(true))
            }
          >
            In den Warenkorb
          </Button>
        </Space>
      </>
    );
  if (kasse)
    inhalt = (
      <Form layout="vertical" onFinish={(werte) => post("/rest/auftrag", werte)}>
        <h1>Rechnungsanschrift</h1>
        {[
          ["firma", "Firma"],
          ["strasse", "Straße"],
          ["plz", "PLZ"],
          ["email", "E-Mail"],
        ].map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">Verbindlich bestellen</Button>
      </Form>
    );
  return (
    <Layout style={{ padding: 32 }}>
      <Space size="large">
        <a href="/">Schleifmittel-Kontor</a>
        <Badge count={korb?.lines.length}>
          <Button onClick={() => setOffen(true)}>Warenkorb</Button>
        </Badge>
      </Space>
      <Layout.Content>{inhalt}</Layout.Content>
      <Drawer title="Warenkorb" open={offen} onClose={() => setOffen(false)}>
        {korb?.lines.map((l) => (
          <p key={l.id}>
            {l.quantity} Stk. {l.name}
          </p>
        ))}
        <Button
          type="primary"
          disabled={!korb?.count}
          onClick={() =>
            get("/rest/kasse").then(() => {
              setKasse(true);
              setOffen(false);
            })
          }
        >
          Weiter zur Kasse
        </Button>
      </Drawer>
    </Layout>
  );
}
mount(<Kontor />);
