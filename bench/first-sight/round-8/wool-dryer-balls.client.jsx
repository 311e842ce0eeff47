import { Component } from "react";
import { createRoot } from "react-dom/client";
import { $ } from "../kit/browser.js";

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  render() {
    return this.state.error ? (
      <h2>Application error: a client-side exception has occurred (see the browser console for more information).</h2>
    ) : (
      this.props.children
    );
  }
}
const Product = () => <h1>{window.__NEXT_DATA__.props.product.title}</h1>;
if ($("#buy-box"))
  createRoot(document.body).render(
    <Boundary>
      <Product />
    </Boundary>,
  );
