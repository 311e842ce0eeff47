import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import { Alert, Button, Modal } from "react-bootstrap";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const euro = new Intl.NumberFormat("de", { style: "currency", currency: "EUR" }).format;
function App() {
  const [products] = useJson("/api/products");
  const [cart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [order, setOrder] = useState();
  const p = products?.find(({ id }) => location.pathname === `/kiste/${id}`);
  const add = () => post("/api/cart/lines", { id: p.id }).then(() => location.assign("/warenkorb"));
  async function confirm() {
    setOrder(await post("/api/orders"));
    setOpen(false);
  }
  return (
    <>
      <header>
        <a href="/">Etagenservice</a>
        <a href="/warenkorb">Warenkorb ({cart?.count})</a>
      </header>
      <main>
        {order ? (
          <Alert>Bestellung {order.number} kommt am Donnerstag.</Alert>
        ) : location.pathname === "/warenkorb" ? (
          <>
            <h1>Warenkorb</h1>
            {cart?.lines.map((l) => (
              <p key={l.id}>
                {l.quantity} × {l.name} {euro(l.price)}
              </p>
            ))}
            <Button disabled={!cart?.count} onClick={() => setOpen(true)}>
              Weiter
            </Button>
          </>
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <p>{euro(p.price)} zzgl. Pfand</p>
            <Button onClick={add}>In den Warenkorb</Button>
          </>
        ) : (
          <div className="grid">
            {products?.map((item) => (
              <a key={item.id} href={`/kiste/${item.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {item.name}
                <br />
                {euro(item.price)}
              </a>
            ))}
          </div>
        )}
      </main>
      <Modal show={open} onHide={() => setOpen(false)}>
        <Modal.Header closeButton>Hinweis zum Leergut</Modal.Header>
        <Modal.Body>Wir liefern am Donnerstag in Ihre Teeküche. Bitte stellen Sie das Leergut bereit.</Modal.Body>
        <Modal.Footer>
          <Button onClick={confirm}>OK</Button>
        </Modal.Footer>
      </Modal>
    </>
  );
}
mount(<App />);
