import { $, on, post } from "../kit/browser.js";

on("click", "#vidare", async () => {
  const { data } = await post("/graphql", {
    query: "mutation Complete($id: ID!) { checkoutComplete(id: $id) { order { number } } }",
    variables: { id: "Q2hlY2tvdXQ6MQ" },
  });
  $("main").innerHTML = `<h1>Tack! Order ${data.checkoutComplete.order.number}</h1>`;
});
