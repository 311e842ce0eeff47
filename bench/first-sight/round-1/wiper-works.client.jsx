import { useState } from "react";
import Select from "react-select";
import { get } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const listed = (values) => values?.map((value) => ({ value, label: value }));

function Fitment() {
  const [makes] = useJson("/fitment");
  const [models, setModels] = useState();
  const [model, setModel] = useState(null);
  if (!makes) return "Loading fitment…";
  const chooseMake = ({ value }) => {
    setModel(null);
    setModels();
    get(`/fitment?make=${value}`).then(setModels);
  };
  return (
    <>
      <p>Vehicle make</p>
      <Select name="make" options={listed(makes)} onChange={chooseMake} menuPortalTarget={document.body} />
      <p>Model</p>
      <Select
        name="model"
        isDisabled={!models}
        options={listed(models)}
        value={model}
        onChange={setModel}
        menuPortalTarget={document.body}
      />
      <p>
        <button type="submit" disabled={!model}>
          Add to Basket
        </button>
      </p>
    </>
  );
}
mount(<Fitment />);
