import { Alert, Button, CircularProgress } from "@mui/material";
import { useEffect, useState } from "react";
import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function App() {
  const [items, setItems] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) get("/api/products").then(setItems, () => setFailed(true));
  }, [failed]);
  return (
    <>
      <header>
        <a href="/">Tinsel Town</a>
        <a href="/shop">Shop all</a>
      </header>
      <main>
        <h1>Ornaments</h1>
        {failed ? (
          <Alert severity="error" action={<Button onClick={() => setFailed(false)}>Try again</Button>}>
            We couldn’t load our products.
          </Alert>
        ) : (
          (items?.map((p) => (
            <a key={p.id} href={`/p/${p.id}`}>
              {p.name}
            </a>
          )) ?? <CircularProgress />)
        )}
      </main>
    </>
  );
}
mount(<App />);
