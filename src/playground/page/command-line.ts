import type { CommandView, OptionValues, OptionView } from "./protocol.ts";

/** A typed line, read as far as it goes. */
export interface Line {
  readonly command: CommandView;
  /** The text given for each option. */
  readonly typed: ReadonlyMap<OptionView, string>;
  /** Words that no option takes. */
  readonly strays: readonly string[];
  /** The option whose value runs to the end of the line, and where in the line that value starts. */
  readonly open: { readonly option: OptionView; readonly start: number } | undefined;
}

/** Reads "/poll create topic:lunch today". A value without a name goes to the first option that takes it. */
export function readLine(text: string, commands: readonly CommandView[]): Line | undefined {
  const words = [...text.matchAll(/\S+/g)];
  const spaced = `${words.join(" ").toLowerCase()} `;
  const command = commands.find(({ name }) => spaced.startsWith(`/${name} `));
  if (!command) return undefined;

  const typed = new Map<OptionView, string>();
  const strays: string[] = [];
  let open: Line["open"];
  for (const { 0: word, index } of words.slice(command.name.split(" ").length)) {
    const named = command.options.find(({ name }) => word.toLowerCase().startsWith(`${name}:`));
    if (named) open = { option: named, start: index + named.name.length + 1 };
    else if (!open || isComplete(open.option, typed)) {
      const unused = command.options.filter((it) => !typed.has(it));
      const option = unused.find((it) => choose(it, word) !== undefined) ?? unused.find((it) => !it.choices);
      open = option && { option, start: index };
    }
    if (open) typed.set(open.option, text.slice(open.start, index + word.length).trim());
    else strays.push(word);
  }
  const isClosed = open && text.endsWith(" ") && isComplete(open.option, typed);
  return { command, typed, strays, open: isClosed ? undefined : open };
}

/** Free text runs on until the next option is named; a choice ends as soon as it matches. */
function isComplete(option: OptionView, typed: Line["typed"]): boolean {
  return choose(option, typed.get(option) ?? "") !== undefined;
}

function choose({ choices }: OptionView, text: string): string | number | undefined {
  const plain = (it: string | number): string => String(it).toLowerCase().replace(/^[@#]/, "");
  return choices?.find(({ name, value }) => [plain(name), plain(value)].includes(plain(text)))?.value;
}

/** The values to send, and what is wrong with the line if anything is. */
export function valuesOf({ typed, strays }: Line): { options: OptionValues; problem: string | undefined } {
  const options: Record<string, OptionValues[string]> = {};
  let problem = strays[0] && `No option takes "${strays[0]}"`;
  for (const [option, text] of typed) {
    if (text === "") continue;
    const value = option.choices ? choose(option, text) : text;
    if (value === undefined) problem ??= `"${text}" is not a choice for ${option.name}`;
    else if (option.kind === "number" && !Number.isFinite(Number(value)))
      problem ??= `"${text}" is not a number`;
    else if (option.kind === "user") options[option.name] = { user: String(value) };
    else if (option.kind === "channel") options[option.name] = { channel: String(value) };
    else if (option.kind === "role") options[option.name] = { role: String(value) };
    else if (option.kind === "boolean") options[option.name] = value === "true";
    else options[option.name] = option.kind === "number" ? Number(value) : value;
  }
  return { options, problem };
}
