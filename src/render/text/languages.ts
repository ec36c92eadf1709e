// One line for each language.
export { english } from "./en/index.ts";
