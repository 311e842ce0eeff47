import "@mantine/core/styles.css";
import {
  Alert,
  Anchor,
  Button,
  Card,
  Container,
  Group,
  Image,
  MantineProvider,
  Stack,
  Text,
  Title,
} from "@mantine/core";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Range() {
  const [products] = useJson("/api/products");
  return (
    <Group>
      {products?.map(({ id, name, price }) => (
        <Card key={id} withBorder component={Link} to={`/products/${id}`}>
          <Image src="/assets/photo.svg" w={220} />
          <Text fw={600}>{name}</Text>${price}.00
        </Card>
      ))}
    </Group>
  );
}

function Product() {
  const [product] = useJson(`/api/products/${useParams().id}`);
  const [state, setState] = useState("idle");
  if (!product) return null;
  const add = () => {
    setState("busy");
    post("/api/cart/lines", { id: product.id }).then(
      () => setState("idle"),
      () => setState("failed"),
    );
  };
  return (
    <Group align="start">
      <Image src="/assets/photo.svg" w={400} />
      <Stack>
        <Title>{product.name}</Title>
        <Text size="xl">${product.price}.00</Text>
        <Button loading={state === "busy"} onClick={add}>
          Add to cart
        </Button>
        {state === "failed" && <Alert color="red">Something went wrong.</Alert>}
      </Stack>
    </Group>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <Container>
        <Group py="lg" justify="space-between">
          <Anchor component={Link} to="/">
            Trailhead Nutrition
          </Anchor>
          <Anchor component={Link} to="/cart">
            Cart (0)
          </Anchor>
        </Group>
        <Routes>
          <Route path="/" element={<Range />} />
          <Route path="/products/:id" element={<Product />} />
          <Route path="/cart" element={<Title>Your cart is empty</Title>} />
        </Routes>
      </Container>
    </BrowserRouter>
  </MantineProvider>,
);
