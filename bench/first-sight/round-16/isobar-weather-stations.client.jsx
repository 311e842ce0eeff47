import {
  Box,
  Button,
  ChakraProvider,
  Flex,
  FormControl,
  FormLabel,
  Heading,
  Input,
  LinkBox,
  LinkOverlay,
  Modal,
  ModalBody,
  ModalContent,
  ModalFooter,
  ModalHeader,
  ModalOverlay,
  Spinner,
  Text,
  useDisclosure,
} from "@chakra-ui/react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Range() {
  const [skus = []] = useJson("/api/v1/skus");
  return (
    <Flex gap={8}>
      {skus.map((k) => (
        <LinkBox key={k.id} borderWidth={1} p={4}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <Heading size="md">
            <LinkOverlay href={`/instruments/${k.id}`}>{k.name}</LinkOverlay>
          </Heading>
          ${k.price}.00
        </LinkBox>
      ))}
    </Flex>
  );
}
function Instrument({ id }) {
  const [sku] = useJson(`/api/v1/skus/${id}`);
  const offer = useDisclosure();
  const toCart = () => location.assign("/cart");
  if (!sku) return <Spinner />;
  return (
    <>
      <Heading as="h1">{sku.name}</Heading>
      <img src="/assets/photo.svg" alt="" width="300" />
      <Text>${sku.price}.00</Text>
      <Button colorScheme="blue" onClick={() => post("/api/v1/cart", { id }).then(offer.onOpen)}>
        Add to Cart
      </Button>
      <Modal isOpen={offer.isOpen} onClose={toCart}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>Protect your purchase</ModalHeader>
          <ModalBody>Two years against hail, surges and drops for $19.00.</ModalBody>
          <ModalFooter gap={3}>
            <Button variant="ghost" onClick={toCart}>
              No thanks
            </Button>
            <Button colorScheme="blue" onClick={() => post("/api/v1/cart", { id: "care" }).then(toCart)}>
              Add protection
            </Button>
          </ModalFooter>
        </ModalContent>
      </Modal>
    </>
  );
}
function Cart() {
  const [cart] = useJson("/api/v1/cart");
  if (!cart) return <Spinner />;
  return (
    <>
      <Heading>Your cart</Heading>
      {cart.lines.map((l) => (
        <Text key={l.id}>
          {l.name} · Qty {l.quantity} · ${l.price}.00
        </Text>
      ))}
      {cart.count ? (
        <Button as="a" href="/checkout">
          Secure checkout
        </Button>
      ) : (
        "Your cart is empty."
      )}
    </>
  );
}
function Address() {
  const [cart] = useJson("/api/v1/checkout");
  return cart?.count ? (
    <form method="post" action="/api/v1/orders">
      <Heading>Where should we ship it?</Heading>
      {Object.entries({ email: "Email", street: "Street", zip: "ZIP code" }).map(([name, label]) => (
        <FormControl key={name} isRequired>
          <FormLabel>{label}</FormLabel>
          <Input name={name} />
        </FormControl>
      ))}
      <Button type="submit">Submit order</Button>
    </form>
  ) : (
    <Spinner />
  );
}
const [, section, id] = location.pathname.split("/");
const Screen = { instruments: Instrument, cart: Cart, checkout: Address }[section] ?? Range;
mount(
  <ChakraProvider>
    <Flex as="nav" p={5} justify="space-between" bg="blue.50">
      <a href="/">Isobar Instruments</a>
      <a href="/cart">Cart</a>
    </Flex>
    <Box p={8}>
      <Screen id={id} />
    </Box>
    <CookieConsent onAccept={() => answered("cookies")}>
      This website uses cookies to enhance the user experience.
    </CookieConsent>
  </ChakraProvider>,
);
