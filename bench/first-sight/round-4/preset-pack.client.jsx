import { on, post } from "../kit/browser.js";

on("click", "[data-get]", async (b) => {
  await post("/graphql", {
    query: "mutation Acquire($id:ID!){acquire(product:$id){id}}",
    variables: { id: b.dataset.get },
  });
  b.textContent = "Receipt sent";
});
