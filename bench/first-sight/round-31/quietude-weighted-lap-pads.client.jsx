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
  Radio,
  RadioGroup,
  Stack,
} from "@chakra-ui/react";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Sheet({ title, onClose, children }) {
  return (
    <Modal isOpen onClose={onClose}>
      <ModalOverlay />
      <ModalContent>
        <ModalHeader>{title}</ModalHeader>
        <ModalCloseButton />
        <ModalBody>
          <Stack pb={4}>{children}</Stack>
        </ModalBody>
      </ModalContent>
    </Modal>
  );
}

function App() {
  const [products] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/cart");
  const [product, setProduct] = useState();
  const [weight, setWeight] = useState("");
  const [step, setStep] = useState("");
  const close = () => setStep("");
  async function add() {
    setCart(await post("/store/cart/items", { id: product.id, weight }));
    setStep("bag");
  }
  if (step === "details")
    return (
      <Stack as="form" action="/store/orders" method="post" p={10} maxW="lg">
        <Heading>Delivery details</Heading>
        {["Email", "Name", "Address", "ZIP"].map((label) => (
          <FormControl key={label} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={label.toLowerCase()} />
          </FormControl>
        ))}
        <Button type="submit">Pay ${cart.total}</Button>
      </Stack>
    );
  return (
    <Box p={8}>
      <Flex as="header" justify="space-between">
        <Heading as="h1">Quietude</Heading>
        <Button onClick={() => setStep("bag")}>Bag ({cart?.count ?? 0})</Button>
      </Flex>
      <Flex gap={8} mt={8} wrap="wrap">
        {products?.map((item) => (
          <Stack key={item.id}>
            <img src="/assets/photo.svg" width="240" alt={item.name} />
            <Heading size="sm">{item.name}</Heading>
            <p>${item.price}.00</p>
            <Button
              onClick={() => {
                setProduct(item);
                setStep("view");
              }}
            >
              Quick view
            </Button>
          </Stack>
        ))}
      </Flex>
      {step === "view" && (
        <Sheet title={product.name} onClose={close}>
          <p>${product.price}.00</p>
          <RadioGroup value={weight} onChange={setWeight} aria-label="Weight">
            <Stack direction="row">
              {product.options.weight.map((value) => (
                <Radio key={value} value={value} isDisabled={product.soldOut.includes(value)}>
                  {value}
                </Radio>
              ))}
            </Stack>
          </RadioGroup>
          <Button colorScheme="teal" isDisabled={!weight} onClick={add}>
            {weight ? "Add to bag" : "Select a weight"}
          </Button>
        </Sheet>
      )}
      {step === "bag" && (
        <Sheet title="Your bag" onClose={close}>
          {cart?.lines.map((line) => (
            <p key={line.variant}>
              {line.name}, {line.variant} × {line.quantity}
            </p>
          ))}
          <p>Subtotal ${cart?.total}.00</p>
          <Button isDisabled={!cart?.count} onClick={() => setStep("who")}>
            Continue to checkout
          </Button>
        </Sheet>
      )}
      {step === "who" && (
        <Sheet title="How would you like to check out?" onClose={close}>
          <Button isDisabled>Sign in (coming soon)</Button>
          <Button variant="outline" onClick={() => get("/store/checkout").then(() => setStep("details"))}>
            Continue as guest
          </Button>
        </Sheet>
      )}
    </Box>
  );
}

mount(
  <ChakraProvider>
    <App />
  </ChakraProvider>,
);
