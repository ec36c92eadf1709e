// One line for each language.
export { english } from "./en/index.ts";
export { french } from "./fr/index.ts";
export { german } from "./de/index.ts";
export { portuguese } from "./pt/index.ts";
export { russian } from "./ru/index.ts";
export { spanish } from "./es/index.ts";
