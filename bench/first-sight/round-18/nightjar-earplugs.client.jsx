import {
  Button,
  ChakraProvider,
  Container,
  FormControl,
  FormLabel,
  Heading,
  Image,
  Input,
  Modal,
  ModalBody,
  ModalContent,
  ModalFooter,
  ModalHeader,
  ModalOverlay,
  Text,
} from "@chakra-ui/react";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Landing() {
  const [bag, setBag] = useJson("/api/bag");
  const [step, setStep] = useState("pitch");
  const add = (id) => post("/api/bag/items", { id }).then(setBag);
  const checkout = () => get("/api/checkout").then(() => setStep("checkout"));
  if (step === "checkout")
    return (
      <Container py={8}>
        <Heading>Checkout</Heading>
        <Text>Total ${bag.total}</Text>
        {Object.entries({ email: "Email", address: "Shipping address", zip: "ZIP code" }).map(([name, label]) => (
          <FormControl key={name}>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        ))}
        <Button onClick={() => post("/api/pay")}>Complete purchase</Button>
      </Container>
    );
  return (
    <Container as="main" py={8}>
      {bag?.count > 0 && (
        <Button variant="link" onClick={() => setStep("offer")}>
          Cart ({bag.count})
        </Button>
      )}
      <Heading as="h1">Nightjar Sleep Earplugs</Heading>
      <Image src="/assets/photo.svg" boxSize="320px" alt="Earplugs in their case" />
      <Text>27 dB quieter. Free returns for 100 nights.</Text>
      <Button colorScheme="purple" onClick={() => add("nightjar").then(() => setStep("offer"))}>
        Get yours – $39
      </Button>
      <Modal isOpen={step === "offer"} onClose={() => setStep("pitch")}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>Added to your cart</ModalHeader>
          <ModalBody>Most sleepers take a pack of spare tips for $9.</ModalBody>
          <ModalFooter flexDirection="column" gap={3}>
            <Button colorScheme="purple" onClick={() => add("tips").then(checkout)}>
              Add tips and check out
            </Button>
            <Button variant="link" onClick={checkout}>
              No thanks, continue to checkout
            </Button>
          </ModalFooter>
        </ModalContent>
      </Modal>
    </Container>
  );
}
mount(
  <ChakraProvider>
    <Landing />
  </ChakraProvider>,
);
