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
  ModalFooter,
  ModalHeader,
  ModalOverlay,
  Radio,
  RadioGroup,
  Text,
  useDisclosure,
} from "@chakra-ui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = "/.netlify/functions";
function Pay() {
  const [cart] = useJson(`${API}/session`);
  return (
    cart?.count > 0 && (
      <Box
        as="form"
        p={16}
        maxW="lg"
        onSubmit={(e) => {
          e.preventDefault();
          post(`${API}/pay`);
        }}
      >
        <Heading>Pay Hushwave ${cart.total}</Heading>
        {[
          ["email", "Email"],
          ["line1", "Shipping address"],
          ["cardNumber", "Card number"],
        ].map(([name, label]) => (
          <FormControl key={name} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        ))}
        <Button type="submit">Pay</Button>
      </Box>
    )
  );
}
function Landing() {
  const [cart, setCart] = useJson(`${API}/cart`);
  const [tip, setTip] = useState("Small");
  const modal = useDisclosure();
  return (
    <>
      <Flex as="header" p={5} justify="space-between">
        <b>hushwave</b>
        <Button variant="ghost" onClick={modal.onOpen}>
          Cart ({cart?.count})
        </Button>
      </Flex>
      <Box bg="purple.900" color="white" p={24} h="90vh">
        <Heading as="h1" size="3xl">
          Keep the music. Lose the ringing.
        </Heading>
        <Button as="a" href="#buy" mt={10}>
          Get yours
        </Button>
      </Box>
      <Box p={24}>
        <Heading>19 dB quieter, every note intact</Heading>
      </Box>
      <Box id="buy" p={24}>
        <img src="/assets/photo.svg" alt="" width="200" />
        <Heading>Hushwave Concert Earplugs</Heading>
        <Text>$34.00</Text>
        <RadioGroup value={tip} onChange={setTip} my={4}>
          {["Small", "Medium", "Large"].map((t) => (
            <Radio key={t} value={t} mr={4}>
              {t}
            </Radio>
          ))}
        </RadioGroup>
        <Button
          colorScheme="purple"
          onClick={() => post(`${API}/cart-add`, { id: "hushwave", tip }).then(setCart).then(modal.onOpen)}
        >
          Add to cart
        </Button>
      </Box>
      <Modal isOpen={modal.isOpen} onClose={modal.onClose}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>Your cart</ModalHeader>
          <ModalCloseButton />
          <ModalBody>
            {cart?.lines.map((l) => (
              <Text key={l.variant}>
                {l.name}, {l.variant} × {l.quantity}
              </Text>
            ))}
            Total ${cart?.total}.00
          </ModalBody>
          <ModalFooter>
            {cart?.count > 0 && (
              <Button as="a" href="/pay">
                Continue to payment
              </Button>
            )}
          </ModalFooter>
        </ModalContent>
      </Modal>
    </>
  );
}
mount(<ChakraProvider>{location.pathname === "/pay" ? <Pay /> : <Landing />}</ChakraProvider>);
