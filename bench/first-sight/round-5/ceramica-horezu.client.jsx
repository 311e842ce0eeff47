import {
  Button,
  FieldError,
  Form,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
} from "react-aria-components";
import { $ } from "../kit/browser.js";
import { mount } from "../kit/react.js";

if ($("#app"))
  mount(
    <Form method="post" action="/cart/add">
      <input type="hidden" name="id" value={$("#app").dataset.id} />
      <Select name="model" isRequired placeholder="Alege modelul">
        <Label>Model </Label>
        <Button>
          <SelectValue />
        </Button>
        <FieldError />
        <Popover>
          <ListBox>
            {["Cocoș", "Spic"].map((v) => (
              <ListBoxItem key={v} id={v}>
                {v}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </Select>
      <Button type="submit">Adaugă în coș</Button>
    </Form>,
  );
