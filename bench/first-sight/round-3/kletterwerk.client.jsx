import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";
import "@mantine/core/styles.css";
import { Button, ColorSwatch, Drawer, Group, MantineProvider, Select, Stack, Text } from "@mantine/core";
import { useState } from "react";

const COLOURS = { Orange: "#f80", Petrol: "#067" };
function Buy({ product }) {
  const [farbe, setFarbe] = useState("Orange");
  const [laenge, setLaenge] = useState(null);
  const [error, setError] = useState();
  const [cart, setCart] = useState();
  async function add() {
    if (!laenge) return setError("Bitte Länge auswählen");
    const next = await post("/api/einkaufswagen", { id: product.id, farbe, laenge });
    $("#count").textContent = next.count;
    setCart(next);
  }
  return (
    <Stack>
      <Text>Farbe: {farbe}</Text>
      <Group>
        {product.options.farbe.map((v) => (
          <ColorSwatch key={v} component="button" aria-label={v} color={COLOURS[v]} onClick={() => setFarbe(v)}>
            {v === farbe && "✓"}
          </ColorSwatch>
        ))}
      </Group>
      <Select
        searchable
        label="Länge"
        placeholder="Länge wählen"
        data={product.options.laenge}
        value={laenge}
        onChange={setLaenge}
        error={!laenge && error}
      />
      <Button onClick={add}>In den Einkaufswagen</Button>
      <Button variant="subtle">Vergleichen</Button>
      <Drawer position="right" title="Gute Wahl!" opened={!!cart} onClose={() => setCart()}>
        {cart?.lines.map((l) => (
          <Text key={l.variant}>
            {l.quantity} × {l.name}, {l.variant}: € {l.price},00
          </Text>
        ))}
        <Button component="a" href="/kasse">
          Weiter zur Kasse
        </Button>
      </Drawer>
    </Stack>
  );
}
if ($("#app"))
  mount(
    <MantineProvider>
      <Buy product={JSON.parse($("#app").dataset.product)} />
    </MantineProvider>,
  );
