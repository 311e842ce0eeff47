import { useEffect, useState } from "react";
import { Alert, Spinner } from "react-bootstrap";
import { $, get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Listing() {
  const [products, setProducts] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    get("/search-api/products").then(setProducts, () => setFailed(true));
  }, []);
  if (failed)
    return <Alert variant="danger">Produkte konnten nicht geladen werden. Bitte versuchen Sie es später erneut.</Alert>;
  return (
    products?.map(({ id, name }) => (
      <a key={id} href={`/products/${id}`}>
        {name}
      </a>
    )) ?? <Spinner />
  );
}
if ($("#app")) mount(<Listing />);
