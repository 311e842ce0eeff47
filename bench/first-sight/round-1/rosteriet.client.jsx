import "@mantine/core/styles.css";
import {
  Anchor,
  Button,
  Card,
  Chip,
  Container,
  Divider,
  Group,
  MantineProvider,
  Modal,
  PasswordInput,
  Select,
  Stack,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Start() {
  const [coffees] = useJson("/api/kaffe");
  return (
    <Group>
      {coffees?.map((coffee) => (
        <Card key={coffee.id} withBorder component={Link} to={`/kaffe/${coffee.id}`}>
          <Text fw={700}>{coffee.name}</Text>
          {coffee.price}:-
        </Card>
      ))}
    </Group>
  );
}

function Coffee({ setCart }) {
  const [coffee] = useJson(`/api/kaffe/${useParams().id}`);
  const [grind, setGrind] = useState(null);
  const [weight, setWeight] = useState(null);
  const [error, setError] = useState("");
  if (!coffee) return null;
  const add = () =>
    post("/api/cart/items", { id: coffee.id, grind, weight }).then(
      (cart) => {
        setCart(cart);
        setError("");
      },
      () => setError("Välj malning och vikt"),
    );
  return (
    <Stack w={380}>
      <Title>{coffee.name}</Title>
      <Text size="xl">{coffee.price}:-</Text>
      <Text c="green">Finns i lager</Text>
      <Select label="Malning" placeholder="Välj" data={coffee.options.grind} value={grind} onChange={setGrind} />
      <Chip.Group value={weight} onChange={setWeight}>
        <Group>
          {coffee.options.weight.map((value) => (
            <Chip key={value} value={value}>
              {value}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      <Text c="red">{error}</Text>
      <Button onClick={add}>Köp</Button>
    </Stack>
  );
}

function Basket({ cart }) {
  const [isAsking, setAsking] = useState(false);
  const go = useNavigate();
  if (!cart?.count) return <Text>Din varukorg är tom.</Text>;
  return (
    <Stack>
      <Title>Varukorg</Title>
      {cart.lines.map((line) => (
        <Group key={line.variant}>
          <Text>{line.name}</Text>
          <Text c="dimmed">{line.variant}</Text>
          <Text>{line.quantity} st</Text>
          <Text>{line.price}:-</Text>
        </Group>
      ))}
      <Button onClick={() => setAsking(true)}>Till kassan</Button>
      <Modal opened={isAsking} onClose={() => setAsking(false)} title="Har du handlat hos oss förut?">
        <Stack>
          <TextInput label="E-post" />
          <PasswordInput label="Lösenord" />
          <Button onClick={() => post("/api/login")}>Logga in</Button>
          <Divider label="eller" />
          <Button variant="subtle" onClick={() => go("/kassa")}>
            Fortsätt som gäst
          </Button>
        </Stack>
      </Modal>
    </Stack>
  );
}

function Till() {
  const [cart] = useJson("/api/kassa");
  if (!cart?.count) return null;
  return (
    <Stack w={420}>
      <Title>Dina uppgifter</Title>
      {["E-postadress", "Förnamn", "Efternamn", "Gatuadress", "Postnummer"].map((label) => (
        <TextInput key={label} label={label} required />
      ))}
      <Text>Att betala: {cart.total} kr</Text>
      <Button onClick={() => post("/api/kassa")}>Slutför köp</Button>
    </Stack>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  return (
    <Container>
      <Group py="lg" justify="space-between">
        <Anchor component={Link} to="/">
          Rosteriet
        </Anchor>
        <Anchor component={Link} to="/varukorg">
          Varukorg {cart?.total ?? 0}:-
        </Anchor>
      </Group>
      <Routes>
        <Route path="/" element={<Start />} />
        <Route path="/kaffe/:id" element={<Coffee setCart={setCart} />} />
        <Route path="/varukorg" element={<Basket cart={cart} />} />
        <Route path="/kassa" element={<Till />} />
      </Routes>
    </Container>
  );
}
mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
