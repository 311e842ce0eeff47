import {
  Button,
  ChakraProvider,
  Link,
  Menu,
  MenuButton,
  MenuItemOption,
  MenuList,
  MenuOptionGroup,
  NumberDecrementStepper,
  NumberIncrementStepper,
  NumberInput,
  NumberInputField,
  NumberInputStepper,
  Popover,
  PopoverAnchor,
  PopoverBody,
  PopoverCloseButton,
  PopoverContent,
  Stack,
} from "@chakra-ui/react";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [tamano, setTamano] = useState("");
  const [quantity, setQuantity] = useState("1");
  const [open, setOpen] = useState(false);
  async function add() {
    $("#count").textContent = (await post("/api/bolsa", { id: product.id, tamano, quantity })).count;
    setOpen(true);
  }
  return (
    <Stack>
      <Menu>
        <MenuButton as={Button} variant="outline">
          {tamano || "Elige tu tamaño"}
        </MenuButton>
        <MenuList>
          <MenuOptionGroup type="radio" onChange={setTamano}>
            {product.options.tamano.map((v) => (
              <MenuItemOption key={v} value={v}>
                {v}
              </MenuItemOption>
            ))}
          </MenuOptionGroup>
        </MenuList>
      </Menu>
      <NumberInput min={1} value={quantity} onChange={setQuantity}>
        <NumberInputField aria-label="Cantidad" />
        <NumberInputStepper>
          <NumberIncrementStepper />
          <NumberDecrementStepper />
        </NumberInputStepper>
      </NumberInput>
      <Popover isLazy isOpen={open} onClose={() => setOpen(false)}>
        <PopoverAnchor>
          <Button colorScheme="pink" isDisabled={!tamano} onClick={add}>
            Agregar a la bolsa
          </Button>
        </PopoverAnchor>
        <PopoverContent>
          <PopoverCloseButton />
          <PopoverBody>
            ¡Listo! Agregaste {product.name}. <Link href="/bolsa">Ir a mi bolsa</Link>
          </PopoverBody>
        </PopoverContent>
      </Popover>
    </Stack>
  );
}
if ($("#app"))
  mount(
    <ChakraProvider>
      <Buy product={JSON.parse($("#app").dataset.product)} />
    </ChakraProvider>,
  );
