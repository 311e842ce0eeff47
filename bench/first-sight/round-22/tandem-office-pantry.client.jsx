import "bootstrap/dist/css/bootstrap.min.css";
import { useEffect, useState } from "react";
import { Button, Card, Container, Offcanvas, Stack } from "react-bootstrap";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const ask = (query, variables) => post("/graphql", { query, variables }).then((r) => r.data);

function Pantry() {
  const [data, setData] = useState();
  const [show, setShow] = useState(false);
  const [placed, setPlaced] = useState(false);
  useEffect(() => {
    ask("{ items { id name price } cart { lines } }").then(setData);
  }, []);
  const add = (id) =>
    ask("mutation($id: ID!) { addItem(id: $id) { lines } }", { id })
      .then(setData)
      .then(() => setShow(true));
  return (
    data && (
      <Container className="py-4">
        <h1>Third floor pantry</h1>
        <Button variant="link" onClick={() => setShow(true)}>
          Cart ({data.cart.count})
        </Button>
        <Stack direction="horizontal" gap={3}>
          {data.items.map((i) => (
            <Card key={i.id} body>
              <img src="/assets/photo.svg" alt="" width="200" />
              <Card.Title>{i.name}</Card.Title>
              <p>${i.price}.00</p>
              <Button onClick={() => add(i.id)}>Add to cart</Button>
            </Card>
          ))}
        </Stack>
        <Offcanvas show={show} onHide={() => setShow(false)} placement="end">
          <Offcanvas.Header closeButton>Cart</Offcanvas.Header>
          <Offcanvas.Body>
            {data.cart.lines.map((l) => (
              <p key={l.id}>
                {l.quantity} × {l.name}
              </p>
            ))}
            {placed ? (
              <h2>On its way</h2>
            ) : (
              <Button
                disabled={!data.cart.count}
                onClick={() => ask("mutation { advanceCart { state } }").then(() => setPlaced(true))}
              >
                Checkout
              </Button>
            )}
          </Offcanvas.Body>
        </Offcanvas>
      </Container>
    )
  );
}
mount(<Pantry />);
