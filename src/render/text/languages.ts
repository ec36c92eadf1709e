// One line for each language.
export { english } from "./en/index.ts";
export { french } from "./fr.ts";
export { german } from "./de.ts";
export { portuguese } from "./pt.ts";
export { russian } from "./ru.ts";
export { spanish } from "./es.ts";
