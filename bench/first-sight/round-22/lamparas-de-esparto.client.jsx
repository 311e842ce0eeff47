import { Alert, Button, Card, Form, Input, List, Select, Steps, Tag } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Compra() {
  const [carrito] = useJson("/rest/carrito");
  const [paso, setPaso] = useState(0);
  return (
    <>
      <Steps current={paso} items={[{ title: "Carrito" }, { title: "Envío y pago" }]} />
      {paso === 0 ? (
        <>
          <List
            dataSource={carrito?.lines}
            locale={{ emptyText: "Tu carrito está vacío" }}
            renderItem={(l) => (
              <List.Item extra={`${l.price},00 €`}>
                {l.quantity} × {l.name}, {l.variant}
              </List.Item>
            )}
          />
          <Button type="primary" disabled={!carrito?.count} onClick={() => get("/rest/envio").then(() => setPaso(1))}>
            Siguiente
          </Button>
        </>
      ) : (
        <Form layout="vertical" onFinish={(datos) => post("/rest/pedidos", datos)}>
          {Object.entries({
            nombre: "Nombre",
            correo: "Correo electrónico",
            direccion: "Dirección",
            cp: "Código postal",
          }).map(([name, label]) => (
            <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ))}
          <Button htmlType="submit">Pagar</Button>
        </Form>
      )}
    </>
  );
}
function Catalogo() {
  const [lamparas = []] = useJson("/rest/lamparas");
  const [puesta, setPuesta] = useState(false);
  const l = lamparas.find(({ id }) => location.pathname === `/lampara/${id}`);
  if (!l)
    return (
      <div className="grid">
        {lamparas.map((x) => (
          <a key={x.id} href={`/lampara/${x.id}`}>
            <Card hoverable cover={<img src="/assets/photo.svg" alt="" height="220" />}>
              <Card.Meta title={x.name} description={`${x.price},00 €`} />
              {x.soldOut && <Tag>Agotado</Tag>}
            </Card>
          </a>
        ))}
      </div>
    );
  return (
    <>
      <h1>{l.name}</h1>
      <img src="/assets/photo.svg" alt={l.name} width="280" />
      <p>{l.price},00 €</p>
      {l.soldOut ? (
        <Button disabled>Agotado</Button>
      ) : (
        <Form
          layout="inline"
          onFinish={(v) => post("/rest/carrito/lineas", { id: l.id, ...v }).then(() => setPuesta(true))}
        >
          <Form.Item name="diametro" label="Diámetro" rules={[{ required: true, message: "Elige un diámetro" }]}>
            <Select
              placeholder="Elegir"
              style={{ width: 140 }}
              options={l.options.diametro.map((value) => ({ value }))}
            />
          </Form.Item>
          <Button type="primary" htmlType="submit">
            Añadir al carrito
          </Button>
        </Form>
      )}
      {puesta && (
        <Alert type="success" message="Producto añadido" action={<Button href="/compra">Ir al carrito</Button>} />
      )}
    </>
  );
}
mount(
  <>
    <header>
      <a href="/">Esparto de Úbeda</a>
      <a href="/compra">Mi carrito</a>
    </header>
    <main>{location.pathname === "/compra" ? <Compra /> : <Catalogo />}</main>
  </>,
);
