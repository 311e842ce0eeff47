import ar from "./words/ar.json";
import da from "./words/da.json";
import de from "./words/de.json";
import en from "./words/en.json";
import es from "./words/es.json";
import fr from "./words/fr.json";
import it from "./words/it.json";
import ja from "./words/ja.json";
import ko from "./words/ko.json";
import nl from "./words/nl.json";
import pl from "./words/pl.json";
import pt from "./words/pt.json";
import ru from "./words/ru.json";
import sv from "./words/sv.json";
import tr from "./words/tr.json";
import zh from "./words/zh.json";

export type Words = typeof en;

export const languages = { en, de, fr, es, it, pt, nl, sv, da, pl, tr, ru, ar, ja, ko, zh } satisfies Record<
  string,
  Words
>;
