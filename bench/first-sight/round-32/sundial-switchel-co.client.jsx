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
  Heading,
  Input,
  Modal,
  ModalContent,
  ModalOverlay,
  Progress,
  Radio,
  RadioGroup,
  Stack,
} from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  const [offer, setOffer] = useState(!sessionStorage.offer);
  const close = () => {
    sessionStorage.offer = 1;
    setOffer(false);
  };
  return (
    <Flex wrap="wrap" gap={8}>
      {products.map((p) => (
        <Link key={p.id} to={`/products/${p.id}`}>
          <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
          <b>{p.name}</b>
          <p>${p.price}</p>
        </Link>
      ))}
      <Modal isOpen={offer} onClose={close} isCentered>
        <ModalOverlay />
        <ModalContent p={8} gap={3}>
          <Heading>Mystery discount inside</Heading>
          <Input type="email" placeholder="Email address" />
          <Button onClick={() => post("/api/subscribe").then(close)}>Reveal my offer</Button>
          <Button variant="link" onClick={close}>
            Maybe later
          </Button>
        </ModalContent>
      </Modal>
    </Flex>
  );
}

function Product({ added }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [plan, setPlan] = useState("monthly");
  return (
    p && (
      <Stack maxW="md" gap={4}>
        <Heading as="h1">{p.name}</Heading>
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <RadioGroup value={plan} onChange={setPlan}>
          <Stack>
            <Radio value="monthly">Subscribe, ships free every 30 days</Radio>
            <Radio value="once">One-time purchase</Radio>
          </Stack>
        </RadioGroup>
        <Button colorScheme="orange" onClick={() => post("/api/cart/items", { id: p.id, plan }).then(added)}>
          Add – ${p.price}.00
        </Button>
      </Stack>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Stack as="form" method="post" action="/api/orders" maxW="md">
        <Heading as="h1">Contact</Heading>
        <Input required name="email" placeholder="Email" />
        <Heading>Delivery</Heading>
        <Input required name="address1" placeholder="Address" />
        <Input required name="zip" placeholder="ZIP code" />
        <Button type="submit">Pay now</Button>
      </Stack>
    )
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <Box p={8}>
      <Flex justify="space-between" mb={8}>
        <Link to="/">SUNDIAL</Link>
        <Button variant="ghost" onClick={() => setOpen(true)}>
          Bag ({cart?.count ?? 0})
        </Button>
      </Flex>
      <Routes>
        <Route path="/" element={<Home />} />
        <Route
          path="/products/:id"
          element={
            <Product
              added={(next) => {
                setCart(next);
                setOpen(true);
              }}
            />
          }
        />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
      <Drawer isOpen={open} onClose={() => setOpen(false)}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerHeader>Your bag</DrawerHeader>
          <DrawerBody>
            <p>Spend $60 for a free tote</p>
            <Progress value={cart?.total} max={60} />
            {cart?.lines.map((line) => (
              <p key={line.id + line.variant}>
                {line.quantity} × {line.name} <small>{line.variant}</small>
              </p>
            ))}
            {cart?.count > 0 && (
              <Button as="a" href="/checkout">
                Checkout securely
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
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </ChakraProvider>,
);
