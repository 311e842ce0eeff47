import {
  Box,
  Button,
  ChakraProvider,
  Flex,
  FormControl,
  FormLabel,
  Heading,
  Input,
  Modal,
  ModalCloseButton,
  ModalContent,
  ModalOverlay,
  useDisclosure,
  useToast,
} from "@chakra-ui/react";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { answered, get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const FN = "/.netlify/functions";
function Pans() {
  const [pans = []] = useJson(`${FN}/products`);
  const [cart, setCart] = useJson(`${FN}/cart`);
  const [totals, setTotals] = useState();
  const modal = useDisclosure();
  const toast = useToast();
  const add = async ({ id, name }) => {
    setCart(await post(`${FN}/cart`, { id }));
    toast({ title: `${name} is in your cart`, status: "success" });
  };
  return (
    <Box p={8}>
      <Flex as="header" justify="space-between">
        <Heading as="h1">Pikelet & Co</Heading>
        <Button onClick={modal.onOpen}>Cart · {cart?.count ?? 0}</Button>
      </Flex>
      <Flex as="main" gap={8} mt={8}>
        {pans.map((p) => (
          <Box key={p.id} w={260}>
            <img src="/assets/photo.svg" alt={p.name} />
            <Heading size="md">{p.name}</Heading>
            <p>${p.price}.00</p>
            <Button colorScheme="orange" onClick={() => add(p)}>
              + Add
            </Button>
          </Box>
        ))}
      </Flex>
      <Modal isOpen={modal.isOpen} onClose={modal.onClose}>
        <ModalOverlay />
        <ModalContent p={6}>
          <ModalCloseButton />
          <Heading size="md">{totals ? "Delivery details" : "Your cart"}</Heading>
          {cart?.lines.map((l) => (
            <p key={l.id}>
              {l.name} × {l.quantity} ${l.price}.00
            </p>
          ))}
          {totals ? (
            <form
              onSubmit={(e) => {
                e.preventDefault();
                post(`${FN}/charge`);
              }}
            >
              {["Email", "Address", "Suburb", "Postcode"].map((f) => (
                <FormControl key={f} isRequired>
                  <FormLabel>{f}</FormLabel>
                  <Input name={f.toLowerCase()} />
                </FormControl>
              ))}
              <Button type="submit">Pay ${totals.total}</Button>
            </form>
          ) : (
            <Button isDisabled={!cart?.count} onClick={() => get(`${FN}/totals`).then(setTotals)}>
              Continue to details
            </Button>
          )}
        </ModalContent>
      </Modal>
      <CookieConsent onAccept={() => answered("cookies")}>
        This website uses cookies to enhance the user experience.
      </CookieConsent>
    </Box>
  );
}
mount(
  <ChakraProvider>
    <Pans />
  </ChakraProvider>,
);
