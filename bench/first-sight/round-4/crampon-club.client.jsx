import { Chip, MantineProvider } from "@mantine/core";
import { $, answered } from "../kit/browser.js";
import { mount } from "../kit/react.js";
import "@mantine/core/styles.css";
import { CookieConsent } from "react-cookie-consent";
import { createPortal } from "react-dom";

mount(
  <MantineProvider>
    {$("#choix") &&
      createPortal(
        <Chip.Group>
          {["Lanières", "Automatique"].map((v) => (
            <Chip key={v} name="fixation" value={v}>
              {v}
            </Chip>
          ))}
        </Chip.Group>,
        $("#choix"),
      )}
    <CookieConsent
      overlay
      enableDeclineButton
      buttonText="D’accord"
      declineButtonText="Non merci"
      onAccept={() => answered("cookies")}
      onDecline={() => answered("cookies")}
    >
      Ce site utilise des cookies.
    </CookieConsent>
  </MantineProvider>,
);
