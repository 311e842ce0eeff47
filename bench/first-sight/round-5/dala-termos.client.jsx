import { Button, Chip, MantineProvider, Modal } from "@mantine/core";
import "@mantine/core/styles.css";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ id }) {
  const [volym, setVolym] = useState(null);
  const [cart, setCart] = useState();
  return (
    <MantineProvider>
      <Chip.Group value={volym} onChange={setVolym}>
        <Chip value="Liten">Liten</Chip>
        <Chip value="Stor">Stor</Chip>
      </Chip.Group>
      <Button mt="md" disabled={!volym} onClick={() => post("/cart/add", { id, volym }).then(setCart)}>
        Köp
      </Button>
      <Modal opened={!!cart} onClose={() => setCart()} title="Tillagd i varukorgen">
        <p>{cart?.lines[0].name}</p>
        <Button component="a" href="/kassan">
          Till kassan
        </Button>
      </Modal>
    </MantineProvider>
  );
}
if ($("#app")) mount(<Buy id={$("#app").dataset.id} />);
