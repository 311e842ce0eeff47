import { useState } from "react";
import {
  Button,
  Card,
  Container,
  FloatingLabel,
  Form,
  Modal,
  Navbar,
  Offcanvas,
  Stack,
  ToggleButton,
  ToggleButtonGroup,
} from "react-bootstrap";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const atTill = location.pathname === "/caisse";
function App() {
  const [all = []] = useJson("/api/articles");
  const [cart, setCart] = useJson(atTill ? "/api/caisse" : "/api/panier");
  const [pot, setPot] = useState("500 g");
  const [open, setOpen] = useState(false);
  const [asking, setAsking] = useState(!sessionStorage.asked);
  const p = all.find((x) => location.pathname === `/miels/${x.id}`);
  function later() {
    sessionStorage.asked = 1;
    setAsking(false);
  }
  async function add() {
    setCart(await post("/api/panier/articles", { id: p.id, pot }));
    setOpen(true);
  }
  return (
    <Container>
      <Navbar className="justify-content-between">
        <Navbar.Brand href="/">La Ferme aux Ruches</Navbar.Brand>
        <Button variant="light" onClick={() => setOpen(true)}>
          CHF {cart?.total ?? 0}.00 · Panier
        </Button>
      </Navbar>
      {atTill && cart?.count ? (
        <Form>
          <h1>Vos coordonnées</h1>
          {Object.entries({ nom: "Nom", rue: "Rue et numéro", npa: "NPA", courriel: "Courriel" }).map(([id, label]) => (
            <FloatingLabel key={id} controlId={id} label={label}>
              <Form.Control placeholder={label} />
            </FloatingLabel>
          ))}
          <Button onClick={() => post("/api/commandes")}>Payer CHF {cart.total}.00</Button>
        </Form>
      ) : p ? (
        <Stack direction="horizontal" gap={5}>
          <img src="/assets/photo.svg" alt="" width="400" />
          <Stack gap={3}>
            <h1>{p.name}</h1>
            <b>CHF {p.price}.–</b>
            <ToggleButtonGroup name="pot" value={pot} onChange={setPot}>
              {p.options.pot.map((v) => (
                <ToggleButton key={v} id={v} value={v} variant="outline-dark">
                  {v}
                </ToggleButton>
              ))}
            </ToggleButtonGroup>
            <Button onClick={add}>Mettre dans le panier</Button>
          </Stack>
        </Stack>
      ) : (
        <Stack direction="horizontal" gap={4}>
          {all.map((x) => (
            <Card key={x.id} body>
              <Card.Img src="/assets/photo.svg" height="200" />
              <Card.Title>{x.name}</Card.Title>CHF {x.price}.–{" "}
              <a className="stretched-link" href={`/miels/${x.id}`}>
                Découvrir
              </a>
            </Card>
          ))}
        </Stack>
      )}
      <Offcanvas show={open} onHide={() => setOpen(false)} placement="end">
        <Offcanvas.Header closeButton>Votre panier</Offcanvas.Header>
        <Offcanvas.Body>
          {cart?.lines.map((l) => (
            <p key={l.variant}>
              {l.quantity} × {l.name} ({l.variant}) CHF {l.price}.00
            </p>
          ))}
          {cart?.count ? <Button href="/caisse">Passer à la caisse</Button> : "Votre panier est vide."}
        </Offcanvas.Body>
      </Offcanvas>
      <Modal show={asking} onHide={later} backdrop="static">
        <Modal.Body>
          <h4>Livrons-nous chez vous ?</h4>
          <Form.Control placeholder="Votre code postal" />
        </Modal.Body>
        <Modal.Footer>
          <Button variant="link" onClick={later}>
            Plus tard
          </Button>
          <Button onClick={later}>Vérifier</Button>
        </Modal.Footer>
      </Modal>
    </Container>
  );
}
mount(<App />);
