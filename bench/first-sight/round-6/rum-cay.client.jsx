import { Alert, CircularProgress } from "@mui/material";
import { useEffect, useState } from "react";
import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const API = { catalog: "/api/products" };

function App() {
  const [all, setAll] = useState();
  const [error, setError] = useState();
  useEffect(() => {
    get(API.catalog).then(setAll, setError);
  }, []);
  return (
    <main>
      <h1>Cay Hot Sauce</h1>
      {error ? (
        <Alert severity="error">We couldn’t load our products.</Alert>
      ) : (
        (all?.map((p) => <p key={p.id}>{p.name}</p>) ?? <CircularProgress />)
      )}
    </main>
  );
}

mount(<App />);
