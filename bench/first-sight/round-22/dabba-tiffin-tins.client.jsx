import {
  Box,
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerHeader,
  DrawerOverlay,
  Flex,
  FormControl,
  FormLabel,
  Heading,
  Input,
  Modal,
  ModalBody,
  ModalCloseButton,
  ModalContent,
  ModalHeader,
  ModalOverlay,
  Radio,
  RadioGroup,
} from "@chakra-ui/react";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Dabba() {
  const [tins = []] = useJson("/fn/catalog");
  const [bag, setBag] = useJson("/fn/bag");
  const [tin, setTin] = useState();
  const [tiers, setTiers] = useState("");
  const [panel, setPanel] = useState();
  const add = async () => {
    setBag(await post("/fn/bag-add", { id: tin.id, tiers }));
    setTin();
    setPanel("cart");
  };
  return (
    <Box p={8}>
      <Flex as="header" justify="space-between">
        <Heading as="h1">Dabba & Co</Heading>
        <Button onClick={() => setPanel("cart")}>Cart · {bag?.count ?? 0}</Button>
      </Flex>
      <Flex as="main" gap={8} mt={8}>
        {tins.map((t) => (
          <Box key={t.id}>
            <img src="/assets/photo.svg" alt={t.name} width="260" />
            <Heading size="md">{t.name}</Heading>
            <p>₹{t.price}</p>
            <Button onClick={() => setTin(t)}>Quick shop</Button>
          </Box>
        ))}
      </Flex>
      {tin && (
        <Modal isOpen onClose={() => setTin()}>
          <ModalOverlay />
          <ModalContent>
            <ModalHeader>{tin.name}</ModalHeader>
            <ModalCloseButton />
            <ModalBody>
              <p>₹{tin.price}, inclusive of all taxes</p>
              <RadioGroup aria-label="Tiers" value={tiers} onChange={setTiers}>
                {tin.options.tiers.map((v) => (
                  <Radio key={v} value={v} mr={4}>
                    {v}
                  </Radio>
                ))}
              </RadioGroup>
              <Button my={4} colorScheme="orange" isDisabled={!tiers} onClick={add}>
                Add to cart
              </Button>
            </ModalBody>
          </ModalContent>
        </Modal>
      )}
      <Drawer isOpen={Boolean(panel)} onClose={() => setPanel()} size="sm">
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerHeader>{panel === "address" ? "Delivery address" : "Your cart"}</DrawerHeader>
          <DrawerBody>
            {bag?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name} ({l.variant}) × {l.quantity} ₹{l.price}
              </p>
            ))}
            {panel === "address" ? (
              <form
                onSubmit={(e) => {
                  e.preventDefault();
                  post("/fn/place");
                }}
              >
                {["Name", "Mobile", "Address", "Pincode"].map((f) => (
                  <FormControl key={f} isRequired>
                    <FormLabel>{f}</FormLabel>
                    <Input name={f.toLowerCase()} />
                  </FormControl>
                ))}
                <Button type="submit" mt={4}>
                  Place COD order
                </Button>
              </form>
            ) : (
              <Button mt={4} isDisabled={!bag?.count} onClick={() => get("/fn/quote").then(() => setPanel("address"))}>
                Checkout
              </Button>
            )}
          </DrawerBody>
        </DrawerContent>
      </Drawer>
    </Box>
  );
}
mount(
  <ChakraProvider>
    <Dabba />
  </ChakraProvider>,
);
