import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const DOCUMENTS = {
  Home: "query Home { products { id name price } cart { count } }",
  AddItem: "mutation AddItem($sku: ID!) { addItem(sku: $sku) { count } }",
  AdvanceCart: "mutation AdvanceCart { advanceCart { order } }",
};
const run = (operationName, variables) =>
  post("/graphql", { operationName, query: DOCUMENTS[operationName], variables }).then((reply) => reply.data);

function Crate() {
  const [data, setData] = useState({});
  useEffect(() => {
    run("Home").then(setData);
  }, []);
  if (data.order)
    return (
      <main>
        <h1>Order {data.order} confirmed</h1>
      </main>
    );
  return (
    <>
      <header>
        <h1>Kibble Crate</h1>Welcome back, Priya
      </header>
      <main className="grid">
        {data.products?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" width="220" alt="" />
            <h2>{p.name}</h2>
            <p>${p.price}.00</p>
            <Button onPress={() => run("AddItem", { sku: p.id }).then(setData)}>Add to cart</Button>
          </article>
        ))}
        <aside>
          <h2>Cart</h2>
          {data.cart?.lines.map((l) => (
            <p key={l.id}>
              {l.name} × {l.quantity}
            </p>
          ))}
          {data.cart?.count > 0 && <Button onPress={() => run("AdvanceCart").then(setData)}>Review order</Button>}
        </aside>
      </main>
    </>
  );
}
mount(<Crate />);
