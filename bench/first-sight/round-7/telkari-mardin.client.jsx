import "@mantine/core/styles.css";
import { Alert, Button, Card, Container, Group, MantineProvider, TextInput } from "@mantine/core";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/urunler", cart: "/api/sepet", add: "/api/sepet/ekle", checkout: "/api/odeme" };
const T = { cart: "Sepetim", empty: "Sepetiniz boş", total: "Toplam", checkout: "Ödemeye geç", add: "Sepete Ekle" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Ad Soyad",
  street: "Adres",
  postcode: "Posta kodu",
  phone: "Cep telefonu",
});
const price = new Intl.NumberFormat("tr-TR", { style: "currency", currency: "TRY" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [state, setState] = useState();
  return (
    <Container>
      <h1>Telkari Mardin</h1>
      <Group>
        {all?.map((p) => (
          <Card key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}
            <Button onClick={() => post(API.add, { id: p.id }).then(setCart)}>{T.add}</Button>
          </Card>
        ))}
      </Group>
      <h2>{T.cart}</h2>
      <Lines cart={cart} />
      {cart?.count > 0 && (
        <Button
          onClick={() =>
            get(API.checkout).then(
              () => setState("form"),
              () => setState("error"),
            )
          }
        >
          {T.checkout}
        </Button>
      )}
      {state === "error" && <Alert color="red">Beklenmeyen bir hata oluştu.</Alert>}
      {state === "form" && FIELDS.map(([name, label]) => <TextInput key={name} name={name} label={label} />)}
    </Container>
  );
}

mount(
  <MantineProvider>
    <App />
  </MantineProvider>,
);
