import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { get } from "./browser.js";

export const mount = (element) => createRoot(document.getElementById("app")).render(element);

/** The answer at `url`, undefined while it loads, and a setter. */
export function useJson(url) {
  const [value, setValue] = useState();
  useEffect(() => {
    get(url).then(setValue);
  }, [url]);
  return [value, setValue];
}
