import { useEffect, useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const QUERIES = {
  Range: "query Range { products cart }",
  AddLine: "mutation AddLine($id: ID!) { addLine(id: $id) { products cart } }",
  AdvanceCart: "mutation AdvanceCart { advance { state } }",
};
const run = (operationName, variables) =>
  post("/graphql", { operationName, query: QUERIES[operationName], variables }).then((r) => r.data);

function Range() {
  const [data, setData] = useState();
  const [open, setOpen] = useState(false);
  const [done, setDone] = useState(false);
  useEffect(() => {
    run("Range").then(setData);
  }, []);
  return (
    data && (
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <header>
          Clubhouse · Member 318 <Drawer.Trigger>Cart ({data.cart.count})</Drawer.Trigger>
        </header>
        <main className="grid">
          {data.products.map((p) => (
            <article key={p.id}>
              <img src="/assets/photo.svg" width="200" alt="" />
              <h2>{p.name}</h2>
              <p>${p.price}.00</p>
              <button
                type="button"
                onClick={() =>
                  run("AddLine", { id: p.id })
                    .then(setData)
                    .then(() => setOpen(true))
                }
              >
                Add to cart
              </button>
            </article>
          ))}
        </main>
        <Drawer.Portal>
          <Drawer.Overlay />
          <Drawer.Content>
            <Drawer.Title>Your cart</Drawer.Title>
            <Drawer.Description>
              {data.cart.count} item, ${data.cart.total}.00
            </Drawer.Description>
            {done ? (
              <p>Charged to your tab.</p>
            ) : (
              <button
                type="button"
                disabled={!data.cart.count}
                onClick={() => run("AdvanceCart").then(() => setDone(true))}
              >
                Next
              </button>
            )}
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    )
  );
}
mount(<Range />);
