import { useState } from "react";
import { Button, Card, Container, Form, Navbar, Offcanvas } from "react-bootstrap";
import { HashRouter, Link, Route, Routes } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const brl = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;

function Email() {
  const [form] = useJson("/api/checkout/pub/profiles");
  return form?.count ? (
    <Form onSubmit={(e) => e.preventDefault()}>
      <h3>Para finalizar a compra, informe seu e-mail.</h3>
      <Form.Control id="client-pre-email" type="email" placeholder="seu@email.com" />
      <Button type="submit">Continuar</Button>
      <p>Usamos seu e-mail de forma 100% segura.</p>
    </Form>
  ) : null;
}
function Loja() {
  const [cangas = []] = useJson("/api/catalog_system/pub/products");
  const [sacola, setSacola] = useJson("/api/checkout/pub/orderForm");
  const [show, setShow] = useState(false);
  const canga = cangas.find((c) => location.pathname === `/${c.id}/p`);
  const itens = sacola?.count ? (
    sacola.lines.map((l) => (
      <p key={l.id}>
        {l.quantity}x {l.name} {brl(l.price)}
      </p>
    ))
  ) : (
    <p>Sua sacola está vazia</p>
  );
  let main = (
    <div className="d-flex gap-4">
      {cangas.map((c) => (
        <Card key={c.id} body>
          <a href={`/${c.id}/p`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <Card.Title>{c.name}</Card.Title>
          </a>
          {brl(c.price)}
        </Card>
      ))}
    </div>
  );
  if (canga)
    main = (
      <>
        <img src="/assets/photo.svg" alt={canga.name} width="340" />
        <h1>{canga.name}</h1>
        <p>
          {brl(canga.price)} ou 2x de {brl(canga.price / 2)} sem juros
        </p>
        <Button
          variant="success"
          onClick={async () => {
            setSacola(await post("/api/checkout/pub/orderForm/9f2c/items", { id: canga.id, quantity: 1, seller: "1" }));
            setShow(true);
          }}
        >
          Comprar
        </Button>
      </>
    );
  if (location.pathname === "/checkout/")
    main = (
      <HashRouter>
        <Routes>
          <Route path="/email" element={<Email />} />
          <Route
            path="*"
            element={
              <>
                <h1>Meu carrinho</h1>
                {itens}
                {sacola?.count > 0 && (
                  <Link className="btn btn-success" to="/email">
                    Fechar pedido
                  </Link>
                )}
              </>
            }
          />
        </Routes>
      </HashRouter>
    );
  return (
    <Container>
      <Navbar>
        <Navbar.Brand href="/">Arpoador</Navbar.Brand>
        <Button variant="light" onClick={() => setShow(true)}>
          Sacola ({sacola?.count ?? 0})
        </Button>
      </Navbar>
      {main}
      <Offcanvas show={show} onHide={() => setShow(false)} placement="end">
        <Offcanvas.Header closeButton closeLabel="Fechar">
          Minha sacola
        </Offcanvas.Header>
        <Offcanvas.Body>
          {itens}
          <Button href="/checkout/#/cart">Ir para o carrinho</Button>
        </Offcanvas.Body>
      </Offcanvas>
    </Container>
  );
}
mount(<Loja />);
