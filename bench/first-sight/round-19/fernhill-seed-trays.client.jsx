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
} from "@chakra-ui/react";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Fernhill() {
  const [stock = []] = useJson("/api/stock");
  const [basket, setBasket] = useJson("/api/basket");
  const [step, setStep] = useState("");
  const put = (id, qty) => post(`/api/basket/${id}`, { qty }, "PUT").then(setBasket);
  return (
    <Box maxW="3xl" mx="auto" p={8}>
      <Flex justify="space-between">
        <Heading as="h1">Fernhill seed trays</Heading>
        <Button onClick={() => setStep("basket")}>View basket ({basket?.count})</Button>
      </Flex>
      {stock.map((t) => {
        const qty = basket?.lines.find((l) => l.id === t.id)?.quantity;
        return (
          <Flex key={t.id} gap={6} my={6} align="center">
            <img src="/assets/photo.svg" width="110" alt="" />
            <Box flex={1}>
              <Heading size="md">{t.name}</Heading>£{t.price}.00
            </Box>
            {qty ? (
              <>
                <Button aria-label="Decrease" onClick={() => put(t.id, qty - 1)}>
                  −
                </Button>
                {qty}
                <Button aria-label="Increase" onClick={() => put(t.id, qty + 1)}>
                  +
                </Button>
              </>
            ) : (
              <Button colorScheme="green" aria-label={`Add ${t.name} to basket`} onClick={() => put(t.id, 1)}>
                Add
              </Button>
            )}
          </Flex>
        );
      })}
      <Modal isOpen={!!step} onClose={() => setStep("")}>
        <ModalOverlay />
        <ModalContent p={6}>
          <ModalCloseButton />
          {step === "details" ? (
            <form
              onSubmit={(e) => {
                e.preventDefault();
                post("/api/purchase");
              }}
            >
              <Heading size="md">Delivery details</Heading>
              {["Name", "Email", "Address", "Postcode"].map((f) => (
                <FormControl key={f} isRequired>
                  <FormLabel>{f}</FormLabel>
                  <Input name={f.toLowerCase()} />
                </FormControl>
              ))}
              <Button type="submit">Pay now</Button>
            </form>
          ) : (
            <>
              <Heading size="md">Your basket</Heading>
              {basket?.lines.map((l) => (
                <p key={l.id}>
                  {l.name} × {l.quantity}
                </p>
              ))}
              <p>Total £{basket?.total}.00</p>
              <Button isDisabled={!basket?.count} onClick={() => get("/api/delivery").then(() => setStep("details"))}>
                Continue to checkout
              </Button>
            </>
          )}
        </ModalContent>
      </Modal>
    </Box>
  );
}
mount(
  <ChakraProvider>
    <Fernhill />
  </ChakraProvider>,
);
