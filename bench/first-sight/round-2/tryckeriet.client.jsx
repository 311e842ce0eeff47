import "@mantine/core/styles.css";
import { Button, MantineProvider, Modal, SegmentedControl, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Skylt({ id }) {
  const [text, setText] = useState("");
  const [material, setMaterial] = useState("Aluminium");
  const [state, setState] = useState();
  const add = () =>
    text.trim() ? post("/api/varukorg", { id, text, material }).then(() => setState("klar")) : setState("fel");
  return (
    <Stack>
      <TextInput
        name="text"
        label="Text på skylten"
        withAsterisk
        value={text}
        onChange={(e) => setText(e.target.value)}
        error={state === "fel" && "Skriv den text som ska graveras"}
      />
      <SegmentedControl data={["Aluminium", "Mässing"]} value={material} onChange={setMaterial} />
      <Button onClick={add}>Lägg till</Button>
      <Modal opened={state === "klar"} onClose={() => location.reload()} title="Tillagd i varukorgen">
        <Button component="a" href="/kassa">
          Gå vidare till kassan
        </Button>
      </Modal>
    </Stack>
  );
}
if ($("#app"))
  mount(
    <MantineProvider>
      <Skylt id={$("#app").dataset.id} />
    </MantineProvider>,
  );
