import { $, post } from "../kit/browser.js";

if ($("#express"))
  post("/graphql", { query: "mutation { expressComplete { number } }" }).then(({ data }) => {
    $("#express").innerHTML = `<h1>Order ${data.expressComplete.number} is on its way</h1>`;
  });
