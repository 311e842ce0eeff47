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
  ModalBody,
  ModalCloseButton,
  ModalContent,
  ModalHeader,
  ModalOverlay,
} from "@chakra-ui/react";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Ask = ({ name, label }) => (
  <FormControl isRequired my={3}>
    <FormLabel>{label}</FormLabel>
    <Input name={name} />
  </FormControl>
);

function Slates() {
  const [slates] = useJson("/v2/catalog");
  const [basket, setBasket] = useJson("/v2/basket");
  const [shown, setShown] = useState();
  const [paying, setPaying] = useState(false);
  const submit = (url, then) => (event) => {
    event.preventDefault();
    post(url, event.target).then(then);
  };
  if (paying)
    return (
      <Box as="form" p={10} maxW="lg" onSubmit={submit("/v2/orders", () => setPaying(false))}>
        <Heading>Shipping details</Heading>
        <Ask name="name" label="Full name" />
        <Ask name="street" label="Street address" />
        <Ask name="email" label="Email" />
        <Button type="submit">Place order</Button>
      </Box>
    );
  return (
    <Box p={10}>
      <Heading as="h1">Fathom Slates</Heading>
      <Flex gap={8} mt={6}>
        {slates?.map((p) => (
          <Box key={p.id}>
            <img src="/assets/photo.svg" alt="" width="260" />
            <Heading size="md">{p.name}</Heading>
            <p>A${p.price}.00</p>
            <Button onClick={() => setShown(p)}>View details</Button>
          </Box>
        ))}
        <Box as="aside" borderWidth={1} p={5}>
          <Heading size="md">Your cart</Heading>
          {basket?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.quantity} × {l.name}
            </p>
          ))}
          {basket?.count ? (
            <Button colorScheme="teal" onClick={() => get("/v2/basket/checkout").then(() => setPaying(true))}>
              Check out now
            </Button>
          ) : (
            "Nothing yet"
          )}
        </Box>
      </Flex>
      {shown && (
        <Modal isOpen onClose={() => setShown()}>
          <ModalOverlay />
          <ModalContent>
            <ModalHeader>{shown.name}</ModalHeader>
            <ModalCloseButton />
            <ModalBody
              as="form"
              onSubmit={submit("/v2/basket/lines", (next) => {
                setBasket(next);
                setShown();
              })}
            >
              <p>A${shown.price}.00</p>
              <input type="hidden" name="id" value={shown.id} />
              {shown.options.engraving && <Ask name="engraving" label="Text to engrave" />}
              <Button type="submit" colorScheme="teal">
                Add to cart
              </Button>
            </ModalBody>
          </ModalContent>
        </Modal>
      )}
    </Box>
  );
}
mount(
  <ChakraProvider>
    <Slates />
  </ChakraProvider>,
);
