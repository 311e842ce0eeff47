import {
  Alert,
  AppBar,
  Button,
  CardMedia,
  Container,
  List,
  ListItemButton,
  ListItemText,
  Stack,
  Toolbar,
  Typography,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ products }) {
  const { id } = useParams();
  const [isSent, setSent] = useState(false);
  const { name, price } = products.find((each) => each.id === id);
  const buy = () =>
    post("/graphql", {
      operationName: "ExpressPurchase",
      query: "mutation ExpressPurchase($id: ID!) { expressPurchase(id: $id) { id } }",
      variables: { id },
    }).then(() => setSent(true));
  return (
    <Stack gap={2} width={380} mt={4}>
      <CardMedia image="/assets/photo.svg" sx={{ height: 320 }} />
      <Typography variant="h4" component="h1">
        {name}
      </Typography>
      <Typography>{price},00 €</Typography>
      <Button variant="contained" onClick={buy}>
        Comprar ahora
      </Button>
      {isSent && <Alert>Tu pedido está en camino.</Alert>}
    </Stack>
  );
}

function App() {
  const [products] = useJson("/catalogo.json");
  if (!products) return null;
  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Recarga Café
          </Button>
        </Toolbar>
      </AppBar>
      <Container>
        <Routes>
          <Route
            path="/"
            element={
              <List>
                {products.map(({ id, name, price }) => (
                  <ListItemButton key={id} component={Link} to={`/cafe/${id}`}>
                    <ListItemText primary={name} secondary={`${price},00 €`} />
                  </ListItemButton>
                ))}
              </List>
            }
          />
          <Route path="/cafe/:id" element={<Product products={products} />} />
        </Routes>
      </Container>
    </>
  );
}
mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
