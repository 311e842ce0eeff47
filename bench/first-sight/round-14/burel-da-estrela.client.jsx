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
  FormControl,
  FormLabel,
  Heading,
  Input,
  LinkBox,
  LinkOverlay,
  useDisclosure,
} from "@chakra-ui/react";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const gql = (kind, operationName, field, variables = {}) =>
  post("/graphql/", { operationName, variables, query: `${kind} ${operationName} { ${field} { id } }` }).then(
    (r) => r.data,
  );
const paying = location.pathname === "/encomenda";

function Loja() {
  const [data, setData] = useState();
  const cesto = useDisclosure();
  useEffect(() => {
    gql("query", paying ? "CheckoutDetails" : "ProductList", paying ? "checkout" : "products").then(setData);
  }, []);
  if (!data) return "A carregar…";
  const { products, checkout } = data;
  const artigo = products.find((p) => location.pathname === `/artigo/${p.id}`);
  const linhas = checkout.lines.map((l) => (
    <p key={l.id}>
      {l.name} × {l.quantity} — {l.price},00 €
    </p>
  ));
  let main = (
    <Flex gap={8}>
      {products.map((p) => (
        <LinkBox key={p.id} as="article">
          <img src="/assets/photo.svg" alt="" width="260" />
          <LinkOverlay href={`/artigo/${p.id}`}>{p.name}</LinkOverlay>
          <p>{p.price},00 €</p>
        </LinkBox>
      ))}
    </Flex>
  );
  if (artigo)
    main = (
      <>
        <img src="/assets/photo.svg" alt="" width="340" />
        <Heading as="h1">{artigo.name}</Heading>
        <p>{artigo.price},00 €</p>
        <Button
          colorScheme="red"
          onClick={() =>
            gql("mutation", "CheckoutLinesAdd", "checkoutLinesAdd", { id: artigo.id }).then(setData).then(cesto.onOpen)
          }
        >
          Adicionar ao cesto
        </Button>
      </>
    );
  if (paying && checkout.count)
    main = (
      <form>
        <Heading>Dados de envio</Heading>
        {Object.entries({ nome: "Nome", email: "E-mail", morada: "Morada", cp: "Código postal" }).map(
          ([name, label]) => (
            <FormControl key={name} isRequired>
              <FormLabel>{label}</FormLabel>
              <Input name={name} />
            </FormControl>
          ),
        )}
        {linhas}
        <Button onClick={() => gql("mutation", "CheckoutComplete", "checkoutComplete")}>Pagar com MB WAY</Button>
      </form>
    );
  return (
    <>
      <Flex as="header" p={5} justify="space-between">
        <a href="/">Burel da Estrela</a>
        <Button variant="ghost" onClick={cesto.onOpen}>
          Cesto ({checkout.count})
        </Button>
      </Flex>
      <Box as="main" p={8}>
        {main}
      </Box>
      <Drawer isOpen={cesto.isOpen} onClose={cesto.onClose}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton aria-label="Fechar" />
          <DrawerHeader>O seu cesto</DrawerHeader>
          <DrawerBody>
            {linhas}
            {checkout.count ? (
              <Button as="a" href="/encomenda">
                Concluir encomenda
              </Button>
            ) : (
              "O cesto está vazio."
            )}
          </DrawerBody>
        </DrawerContent>
      </Drawer>
    </>
  );
}
mount(
  <ChakraProvider>
    <Loja />
  </ChakraProvider>,
);
