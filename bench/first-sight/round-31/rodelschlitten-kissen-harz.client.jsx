import "@mantine/core/styles.css";
import {
  Alert,
  Anchor,
  Button,
  Card,
  Container,
  Group,
  Loader,
  MantineProvider,
  Select,
  Stack,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Liste() {
  const [products] = useJson("/api/products");
  return (
    <Group>
      {products?.map((product) => (
        <Card withBorder key={product.id} component={Link} to={`/artikel/${product.id}`}>
          <img src="/assets/photo.svg" width="220" alt="" />
          <b>{product.name}</b>
          {product.price},00 €
        </Card>
      ))}
    </Group>
  );
}

function Artikel() {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [farbe, setFarbe] = useState(null);
  const [state, setState] = useState("");
  if (!product) return <Loader />;
  const add = () =>
    farbe ? post("/api/cart/items", { id, farbe }).then(() => setState("added")) : setState("missing");
  return (
    <Stack maw={400}>
      <Title>{product.name}</Title>
      <p>{product.price},00 € inkl. MwSt.</p>
      <Select
        label="Farbe"
        placeholder="Bitte wählen"
        data={product.options.farbe}
        value={farbe}
        onChange={setFarbe}
        error={state === "missing" && !farbe && "Bitte eine Farbe wählen"}
      />
      <Button onClick={add}>In den Warenkorb</Button>
      {state === "added" && (
        <Alert color="green" title="Hinzugefügt">
          <Link to="/warenkorb">Warenkorb ansehen</Link>
        </Alert>
      )}
    </Stack>
  );
}

function Warenkorb() {
  const [cart] = useJson("/api/cart");
  if (!cart) return <Loader />;
  return (
    <Stack>
      <Title>Warenkorb</Title>
      {cart.lines.map((line) => (
        <p key={line.variant}>
          {line.quantity} × {line.name} ({line.variant}) {line.price},00 €
        </p>
      ))}
      {cart.count ? (
        <Button component={Link} to="/kasse">
          Weiter zur Kasse
        </Button>
      ) : (
        <p>Der Warenkorb ist leer.</p>
      )}
    </Stack>
  );
}

function Kasse() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <form method="post" action="/api/orders">
      <Title>Kasse</Title>
      <TextInput name="email" label="E-Mail" required />
      <TextInput name="name" label="Name" required />
      <TextInput name="strasse" label="Straße" required />
      <Button type="submit">Jetzt kaufen</Button>
    </form>
  ) : null;
}

mount(
  <MantineProvider>
    <HashRouter>
      <Container>
        <Group justify="space-between" py="lg">
          <Anchor component={Link} to="/">
            Brockenpolster
          </Anchor>
          <Anchor component={Link} to="/warenkorb">
            Warenkorb
          </Anchor>
        </Group>
        <Routes>
          <Route path="/" element={<Liste />} />
          <Route path="/artikel/:id" element={<Artikel />} />
          <Route path="/warenkorb" element={<Warenkorb />} />
          <Route path="/kasse" element={<Kasse />} />
        </Routes>
      </Container>
    </HashRouter>
  </MantineProvider>,
);
