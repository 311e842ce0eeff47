import { Button, Card, Chip, Group, MantineProvider, Modal, TextInput } from "@mantine/core";
import { answered, get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [shown, show] = useState();
  const [flaske, setFlaske] = useState(null);
  const [view, setView] = useState("shop");
  const add = async () => {
    setCart(await post("/api/cart/items", { id: shown.id, flaske }));
    show(undefined);
    setView("kurv");
  };
  return (
    <MantineProvider>
      <header>
        <a href="/">Fynsk Saftkompagni</a>
        <Button variant="subtle" onClick={() => setView("kurv")}>
          Kurv ({cart?.count ?? 0})
        </Button>
      </header>
      <main>
        {view === "shop" && (
          <Group>
            {products?.map((p) => (
              <Card key={p.id} withBorder>
                <img src="/assets/photo.svg" width="200" alt="" />
                <h3>{p.name}</h3>
                <p>{p.price},00 kr.</p>
                <Button onClick={() => show(p)}>Se mere</Button>
              </Card>
            ))}
          </Group>
        )}
        {view === "kurv" && (
          <>
            <h1>Din kurv</h1>
            {cart?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.quantity} × {l.name}, {l.price},00 kr.
              </p>
            ))}
            <Button disabled={!cart?.count} onClick={() => get("/api/checkout").then(() => setView("kasse"))}>
              Gå til kassen
            </Button>
          </>
        )}
        {view === "kasse" && (
          <>
            <h1>Levering</h1>
            <TextInput name="email" label="E-mail" />
            <TextInput name="navn" label="Fulde navn" />
            <TextInput name="adresse" label="Adresse" />
            <Button onClick={() => post("/api/orders")}>Godkend og betal</Button>
          </>
        )}
      </main>
      <Modal opened={Boolean(shown)} onClose={() => show(undefined)} title={shown?.name}>
        <p>{shown?.price},00 kr.</p>
        <Chip.Group value={flaske} onChange={setFlaske}>
          <Group mb="md">
            {shown?.options.flaske.map((v) => (
              <Chip key={v} value={v}>
                {v}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Button disabled={!flaske} onClick={add}>
          Læg i kurv
        </Button>
      </Modal>
      <CookieConsent
        enableDeclineButton
        buttonText="Tillad alle"
        declineButtonText="Kun nødvendige"
        onAccept={() => answered("cookies")}
        onDecline={() => answered("cookies")}
      >
        Vi bruger cookies til statistik.
      </CookieConsent>
    </MantineProvider>
  );
}
mount(<App />);
