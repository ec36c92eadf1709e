import { readLine, valuesOf } from "./command-line.ts";
import type { Line } from "./command-line.ts";
import type { ChoiceView, CommandView, OptionView } from "./protocol.ts";
import type { Act } from "./connection.ts";

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line once it is taken. */
  readonly line: string;
}

export interface Menu {
  readonly title: string;
  readonly items: readonly Suggestion[];
}

/** What could come next on a line: a command, an option's name, or its value. */
export async function menuFor(text: string, commands: readonly CommandView[], act: Act): Promise<Menu> {
  const line = readLine(text, commands);
  if (!line) return commandMenu(text, commands);
  if (!line.open) return optionMenu(text, line);

  const { option, start } = line.open;
  const typed = line.typed.get(option) ?? "";
  const title = `${option.name}: ${option.description}`;
  const items = (choices: readonly ChoiceView[] = []): Suggestion[] =>
    choices.map((choice) => suggestValue(text.slice(0, start), option, choice));
  if (!option.autocomplete) {
    return {
      title,
      items: items(option.choices?.filter(({ name, value }) => has(`${name} ${value}`, typed))),
    };
  }
  const options = { ...valuesOf(line).options, [option.name]: typed };
  const { choices, failure } = await act({
    type: "command",
    name: line.command.name,
    options,
    focused: option.name,
  });
  return { title: failure ?? title, items: items(choices) };
}

function commandMenu(text: string, commands: readonly CommandView[]): Menu {
  const items = commands
    .filter(({ name }) => has(name, text.trim().replace(/^\//, "")))
    .map(({ name, description, options: [first] }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} ${first?.required ? `${first.name}:` : ""}`,
    }));
  return { title: items.length > 0 ? "Commands" : "No command matches", items };
}

/** The options still unused, or, once a word is begun, the names and values that it could become. */
function optionMenu(text: string, { command, typed, strays }: Line): Menu {
  const begun = text.endsWith(" ") ? "" : (strays.at(-1) ?? "");
  const before = `${text.slice(0, text.length - begun.length).trimEnd()} `;
  const unused = command.options.filter((option) => !typed.has(option));
  const names = unused
    .filter(({ name }) => has(name, begun))
    .map(({ name, description }) => ({ label: name, detail: description, line: `${before}${name}:` }));
  const values = unused.flatMap((option) =>
    (option.choices ?? [])
      .filter(({ name }) => begun !== "" && has(name, begun))
      .map((choice) => suggestValue(`${before}${option.name}:`, option, choice)),
  );
  return { title: command.description, items: [...names, ...values] };
}

function suggestValue(before: string, { kind }: OptionView, { name, value }: ChoiceView): Suggestion {
  return {
    label: name,
    detail: "",
    line: `${before}${kind === "user" || kind === "channel" ? name : value} `,
  };
}

function has(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}
