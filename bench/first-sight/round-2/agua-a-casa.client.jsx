import { Alert, Button, ChakraProvider } from "@chakra-ui/react";
import { useState } from "react";
import { $ } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Reparto() {
  const [done, setDone] = useState(false);
  const go = () =>
    fetch("", { method: "POST", headers: { "next-action": "7f3a9c41be02d8" }, body: "[]" }).then(() => setDone(true));
  return done ? (
    <Alert status="success">Pedido recibido. Pasamos el jueves.</Alert>
  ) : (
    <Button colorScheme="blue" onClick={go}>
      Continuar
    </Button>
  );
}
if ($("#app"))
  mount(
    <ChakraProvider>
      <Reparto />
    </ChakraProvider>,
  );
