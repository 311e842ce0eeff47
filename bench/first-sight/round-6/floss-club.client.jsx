import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import { Alert, Button, Card, Container, Stack } from "react-bootstrap";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/plans", order: "/api/me/subscriptions" };
const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

function App() {
  const [all] = useJson(API.catalog);
  const [done, setDone] = useState();
  return (
    <Container>
      <h1>Floss Club</h1>
      <p>Welcome back, Sam · Visa 4242</p>
      {done && <Alert>Your first box ships tomorrow.</Alert>}
      <Stack direction="horizontal" gap={3}>
        {all?.map((p) => (
          <Card key={p.id} body>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            <p>{price(p.price)} a month</p>
            <Button onClick={() => post(API.order, { planId: p.id }).then(setDone)}>Get started</Button>
          </Card>
        ))}
      </Stack>
    </Container>
  );
}

mount(<App />);
