import { useState } from "react";
import { Button, Card, Container, Form, Navbar, Offcanvas, Stack } from "react-bootstrap";
import Select from "react-select";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Entrega() {
  const [envio] = useJson("/api/envio");
  return (
    envio?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/pedidos");
        }}
      >
        <h1>Datos de entrega</h1>
        {Object.entries({
          correo: "Correo electrónico",
          calle: "Calle y número",
          colonia: "Colonia",
          cp: "Código postal",
        }).map(([id, texto]) => (
          <Form.Group key={id} controlId={id}>
            <Form.Label>{texto}</Form.Label>
            <Form.Control required />
          </Form.Group>
        ))}
        <Button type="submit">Pagar</Button>
      </Form>
    )
  );
}
function Tienda() {
  const [rebozos = []] = useJson("/api/rebozos");
  const [lineas, setLineas] = useState(JSON.parse(localStorage.carrito ?? "[]"));
  const [tono, setTono] = useState(null);
  const [visible, setVisible] = useState(false);
  const rebozo = rebozos.find((r) => location.pathname === `/productos/${r.id}`);
  async function agregar() {
    const { lines } = await post(`/api/carrito/${rebozo.id}`, { tono: tono.value }, "PUT");
    localStorage.carrito = JSON.stringify(lines);
    setLineas(lines);
    setVisible(true);
  }
  return (
    <>
      <Navbar className="justify-content-between">
        <Navbar.Brand href="/">Doña Inés</Navbar.Brand>
        <Button variant="light" onClick={() => setVisible(true)}>
          Carrito ({lineas.length})
        </Button>
      </Navbar>
      {rebozo ? (
        <Stack gap={3} className="w-50">
          <h1>{rebozo.name}</h1>
          <img src="/assets/photo.svg" width="280" alt="" />
          <b>${rebozo.price} MXN</b>
          <Select
            classNamePrefix="tono"
            aria-label="Tono"
            placeholder="Elige un tono"
            onChange={setTono}
            options={rebozo.options.tono.map((value) => ({ value, label: value }))}
          />
          <Button disabled={!tono} onClick={agregar}>
            Agregar al carrito
          </Button>
        </Stack>
      ) : (
        <Stack direction="horizontal" gap={4}>
          {rebozos.map((r) => (
            <Card key={r.id} style={{ width: 260 }}>
              <Card.Img src="/assets/photo.svg" />
              <Card.Body>
                <Card.Link className="stretched-link" href={`/productos/${r.id}`}>
                  {r.name}
                </Card.Link>
                <Card.Text>${r.price} MXN</Card.Text>
              </Card.Body>
            </Card>
          ))}
        </Stack>
      )}
      <Offcanvas show={visible} onHide={() => setVisible(false)} placement="end">
        <Offcanvas.Header closeButton>Carrito de compras</Offcanvas.Header>
        <Offcanvas.Body>
          {lineas.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} ({l.variant}) × {l.quantity}
            </p>
          ))}
          {lineas.length > 0 && <Button href="/comprar">Iniciar compra</Button>}
        </Offcanvas.Body>
      </Offcanvas>
    </>
  );
}
mount(<Container>{location.pathname === "/comprar" ? <Entrega /> : <Tienda />}</Container>);
