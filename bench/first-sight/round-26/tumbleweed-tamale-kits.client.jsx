import {
  Box,
  Button,
  ChakraProvider,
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
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Details() {
  const [cart] = useJson("/v2/checkout");
  return (
    cart && (
      <>
        {[
          ["name", "Name"],
          ["phone", "Mobile number"],
          ["address", "Delivery address"],
        ].map(([name, label]) => (
          <FormControl key={name} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        ))}
        <Button my={4} onClick={() => post("/v2/orders")}>
          Place order
        </Button>
      </>
    )
  );
}

function App() {
  const [products = []] = useJson("/v2/products");
  const [cart, setCart] = useJson("/v2/cart");
  const [step, setStep] = useState();
  return (
    <main>
      <Heading as="h1">Tumbleweed Pantry</Heading>
      <div className="grid">
        {products.map(({ id, name, price }) => (
          <Box key={id} p={4} borderWidth={1}>
            <img src="/assets/photo.svg" alt="" width="200" />
            <Heading as="h3" size="sm">
              {name}
            </Heading>
            <p>${price}.00</p>
            <Button onClick={() => post("/v2/cart/lines", { id }).then(setCart)}>Add</Button>
          </Box>
        ))}
      </div>
      {cart?.count > 0 && (
        <Button colorScheme="red" pos="fixed" bottom={6} right={6} onClick={() => setStep("Your order")}>
          View order ({cart.count}) · ${cart.total}.00
        </Button>
      )}
      <Modal isOpen={Boolean(step)} onClose={() => setStep()}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>{step}</ModalHeader>
          <ModalCloseButton />
          <ModalBody pb={6}>
            {step === "Your order" && (
              <>
                {cart.lines.map((line) => (
                  <p key={line.id}>
                    {line.quantity} × {line.name}
                  </p>
                ))}
                <p>Subtotal ${cart.total}.00</p>
                <Button onClick={() => setStep("Almost there")}>Go to checkout</Button>
              </>
            )}
            {step === "Almost there" && (
              <>
                <p>No account needed. You can save your details afterwards.</p>
                <Button onClick={() => setStep("Checkout")}>Continue as guest</Button>
              </>
            )}
            {step === "Checkout" && <Details />}
          </ModalBody>
        </ModalContent>
      </Modal>
    </main>
  );
}

mount(
  <ChakraProvider>
    <App />
  </ChakraProvider>,
);
