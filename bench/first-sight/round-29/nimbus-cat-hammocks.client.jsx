import {
  Button,
  ChakraProvider,
  FormControl,
  FormLabel,
  Heading,
  Input,
  Modal,
  ModalBody,
  ModalContent,
  ModalFooter,
  ModalHeader,
  ModalOverlay,
} from "@chakra-ui/react";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <div className="grid">
      {products.map((item) => (
        <Link key={item.id} to={`/item/${item.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          {item.name}
          <br />${item.price}.00
        </Link>
      ))}
    </div>
  );
}
function Product() {
  const [item] = useJson(`/api/products/${useParams().id}`);
  const [offer, setOffer] = useState(false);
  const navigate = useNavigate();
  const toBag = () => navigate("/bag");
  if (!item) return null;
  return (
    <>
      <img src="/assets/photo.svg" alt="" width="360" />
      <Heading as="h1">{item.name}</Heading>
      <p>${item.price}.00</p>
      <Button colorScheme="purple" onClick={() => post("/api/cart/items", { id: item.id }).then(() => setOffer(true))}>
        Add to bag
      </Button>
      <Modal isOpen={offer} onClose={toBag}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>Added! Make it cosier?</ModalHeader>
          <ModalBody>A spare fleece cover is $12.00 with any hammock.</ModalBody>
          <ModalFooter>
            <Button variant="ghost" onClick={toBag}>
              No thanks
            </Button>
            <Button colorScheme="purple" onClick={() => post("/api/cart/items", { id: "fleece" }).then(toBag)}>
              Add and continue
            </Button>
          </ModalFooter>
        </ModalContent>
      </Modal>
    </>
  );
}
function Bag() {
  const [cart] = useJson("/api/cart");
  return (
    <>
      <Heading as="h1">Your bag</Heading>
      {cart?.lines.map((line) => (
        <p key={line.id}>
          {line.name} × {line.quantity}, ${line.price}.00
        </p>
      ))}
      {cart?.count > 0 && (
        <Button as={Link} to="/checkout">
          Checkout
        </Button>
      )}
    </>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <>
      <Heading as="h1">Delivery</Heading>
      {Object.entries({ email: "Email", name: "Name", address: "Address" }).map(([name, label]) => (
        <FormControl key={name} maxW="md">
          <FormLabel>{label}</FormLabel>
          <Input name={name} />
        </FormControl>
      ))}
      <Button onClick={() => post("/api/orders")}>Pay now</Button>
    </>
  );
}
mount(
  <ChakraProvider>
    <HashRouter>
      <header>
        <Link to="/">Nimbus Pet</Link>
        <Link to="/bag">Bag</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/item/:id" element={<Product />} />
          <Route path="/bag" element={<Bag />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
    </HashRouter>
  </ChakraProvider>,
);
