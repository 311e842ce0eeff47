import {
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
  ModalCloseButton,
  ModalContent,
  ModalHeader,
  ModalOverlay,
  Stack,
  useDisclosure,
  useToast,
} from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [products = []] = useJson("/mobify/products");
  return (
    <Flex gap={8} wrap="wrap">
      {products.map((p) => (
        <LinkBox key={p.id}>
          <img src="/assets/photo.svg" alt="" width="240" height="240" />
          <LinkOverlay as={Link} to={`/product/${p.id}`}>
            {p.name}
          </LinkOverlay>
          <p>£{p.price}.00</p>
        </LinkBox>
      ))}
    </Flex>
  );
}

function Product({ setCart }) {
  const [p] = useJson(`/mobify/products/${useParams().id}`);
  const [age, setAge] = useState();
  const toast = useToast();
  if (!p) return null;
  const add = async () => {
    if (!age) return toast({ status: "error", title: "Please select an age" });
    setCart(await post("/mobify/cart/items", { id: p.id, age }));
    toast({ status: "success", title: "Added to basket" });
  };
  return (
    <Flex gap={8} wrap="wrap">
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <Stack>
        <Heading as="h1">{p.name}</Heading>
        <p>£{p.price}.00</p>
        <p>Age: {age}</p>
        <Flex gap={2}>
          {p.options.age.map((v) => (
            <Button
              key={v}
              variant={v === age ? "solid" : "outline"}
              isDisabled={p.soldOut.includes(v)}
              onClick={() => setAge(v)}
            >
              {v}
            </Button>
          ))}
        </Flex>
        <Button colorScheme="teal" onClick={add}>
          Add to basket
        </Button>
      </Stack>
    </Flex>
  );
}

function Basket({ cart }) {
  const { isOpen, onOpen, onClose } = useDisclosure();
  return (
    <>
      <Heading>Basket</Heading>
      {cart?.lines.map((line) => (
        <p key={line.id + line.variant}>
          {line.name} ({line.variant}) × {line.quantity}
        </p>
      ))}
      {cart?.count ? (
        <Button colorScheme="teal" onClick={onOpen}>
          Checkout securely
        </Button>
      ) : (
        <p>Your basket is empty.</p>
      )}
      <Modal isOpen={isOpen} onClose={onClose}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>Welcome back</ModalHeader>
          <ModalCloseButton />
          <ModalBody>
            <Stack pb={4}>
              <Input placeholder="Email" />
              <Input type="password" placeholder="Password" />
              <Button onClick={() => post("/sign-in")}>Sign in</Button>
              <Button variant="link" as={Link} to="/checkout">
                Checkout as guest
              </Button>
            </Stack>
          </ModalBody>
        </ModalContent>
      </Modal>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/mobify/checkout");
  return cart?.count ? (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/mobify/orders");
      }}
    >
      <Heading>Delivery address</Heading>
      {["Email", "Name", "Address", "Postcode"].map((l) => (
        <FormControl key={l} isRequired>
          <FormLabel>{l}</FormLabel>
          <Input name={l.toLowerCase()} />
        </FormControl>
      ))}
      <Button type="submit">Place order</Button>
    </form>
  ) : null;
}

function App() {
  const [cart, setCart] = useJson("/mobify/cart");
  return (
    <ChakraProvider>
      <BrowserRouter>
        <header>
          <Link to="/">Pipkin</Link>
          <Link to="/basket">Basket ({cart?.count ?? 0})</Link>
        </header>
        <main>
          <Routes>
            <Route path="/" element={<List />} />
            <Route path="/product/:id" element={<Product setCart={setCart} />} />
            <Route path="/basket" element={<Basket cart={cart} />} />
            <Route path="/checkout" element={<Checkout />} />
          </Routes>
        </main>
      </BrowserRouter>
    </ChakraProvider>
  );
}

mount(<App />);
