import { Card, Skeleton } from "antd";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/products" };
const price = new Intl.NumberFormat("sv-SE", { style: "currency", currency: "SEK" }).format;

function App() {
  const [all] = useJson(API.catalog);
  return (
    <main>
      <h1>Syns i Mörkret</h1>
      {all?.map((p) => (
        <Card key={p.id} title={p.name}>
          {price(p.prices.incVat)}
        </Card>
      )) ?? <Skeleton active />}
    </main>
  );
}

mount(<App />);
