import Select from "react-select";
import { $ } from "../kit/browser.js";
import { mount } from "../kit/react.js";

if ($("#app"))
  mount(
    <Select
      name="fore"
      classNamePrefix="fore"
      placeholder="Velg føre"
      options={["Kaldt", "Mildt"].map((value) => ({ value, label: value }))}
    />,
  );
