import "@mantine/core/styles.css";
import { Alert, Button, Card, MantineProvider, Select, Skeleton, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [products] = useJson("/store/products");
  return products ? (
    <div className="grid">
      {products.map((product) => (
        <Card key={product.id} component={Link} to={`/tuote/${product.id}`} withBorder>
          <img src="/assets/photo.svg" alt="" width="200" />
          <b>{product.name}</b>
          {product.price},00 €
        </Card>
      ))}
    </div>
  ) : (
    <Skeleton height={240} />
  );
}

function Product() {
  const { id } = useParams();
  const [product] = useJson(`/store/products/${id}`);
  const [koko, setKoko] = useState(null);
  const [added, setAdded] = useState();
  return (
    product && (
      <Stack maw={420}>
        <h1>{product.name}</h1>
        <b>{product.price},00 €</b>
        <Select label="Koko" placeholder="Valitse koko" data={product.options.koko} value={koko} onChange={setKoko} />
        <Button disabled={!koko} onClick={() => post("/store/cart/lines", { id, koko }).then(setAdded)}>
          Lisää koriin
        </Button>
        {added && (
          <Alert title="Tuote lisätty">
            <Link to="/kori">Näytä ostoskori</Link>
          </Alert>
        )}
      </Stack>
    )
  );
}

function Cart() {
  const [cart] = useJson("/store/cart");
  return (
    cart && (
      <Stack maw={420}>
        <h1>Ostoskori</h1>
        {cart.lines.map((line) => (
          <p key={line.id + line.variant}>
            {line.name}, {line.quantity} kpl, {line.price},00 €
          </p>
        ))}
        {cart.count ? (
          <Button component={Link} to="/kassa">
            Siirry kassalle
          </Button>
        ) : (
          "Ostoskori on tyhjä"
        )}
      </Stack>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/store/checkout");
  return (
    cart?.count > 0 && (
      <Stack maw={420}>
        <h1>Yhteystiedot</h1>
        <TextInput name="email" label="Sähköposti" />
        <TextInput label="Nimi" />
        <TextInput label="Katuosoite" />
        <Button onClick={() => post("/store/orders")}>Vahvista tilaus</Button>
      </Stack>
    )
  );
}

mount(
  <MantineProvider>
    <HashRouter>
      <header>
        <Link to="/">Kuusamon Lapikas</Link>
        <Link to="/kori">Ostoskori</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/tuote/:id" element={<Product />} />
          <Route path="/kori" element={<Cart />} />
          <Route path="/kassa" element={<Checkout />} />
        </Routes>
      </main>
    </HashRouter>
  </MantineProvider>,
);
