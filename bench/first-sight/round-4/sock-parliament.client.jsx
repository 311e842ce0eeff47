import * as S from "@radix-ui/react-select";
import { $ } from "../kit/browser.js";
import { mount } from "../kit/react.js";

if ($("#app"))
  mount(
    <S.Root name="fit">
      <S.Trigger aria-label="Fit">
        <S.Value placeholder="Pick your fit" />
      </S.Trigger>
      <S.Portal>
        <S.Content position="popper" style={{ background: "#fff", padding: 12 }}>
          <S.Viewport>
            {["Small", "Large"].map((v) => (
              <S.Item key={v} value={v}>
                <S.ItemText>{v}</S.ItemText>
              </S.Item>
            ))}
          </S.Viewport>
        </S.Content>
      </S.Portal>
    </S.Root>,
  );
