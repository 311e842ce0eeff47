import "bootstrap/dist/css/bootstrap.min.css";
import { Badge, Button, Stack } from "react-bootstrap";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const BuyButton = ({ onAdd }) => (
  <Button size="lg" variant="dark" onClick={onAdd}>
    Add to cart
  </Button>
);
const root = $("#app");
if (root)
  mount(
    <Stack gap={3}>
      <Badge bg="success">In stock, ships tomorrow</Badge>
      <BuyButton onPress={() => post("/cart/add", { id: root.dataset.id })} />
    </Stack>,
  );
