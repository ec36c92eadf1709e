import { readLine, valuesOf } from "./command-line.ts";
import type { PersonView, SceneView } from "./protocol.ts";

/** A command that one tap runs. */
export interface Starter {
  readonly label: string;
  readonly line: string;
  /** Who runs it. */
  readonly person: PersonView;
}

/** The starters that the bot's registered command can run. */
export function startersFor(
  person: PersonView,
  { people, commands }: Pick<SceneView, "people" | "commands">,
): Starter[] {
  const rival = people.find(({ id }) => id !== person.id)?.name;
  const organiser = people.find(({ moderator }) => moderator) ?? person;
  const challenge = `/battleship challenge opponent:@${rival}`;
  const organised = (label: string, line: string): Starter => ({
    label: organiser.id === person.id ? label : `${label}, as ${organiser.name}`,
    line,
    person: organiser,
  });
  const starters = [
    { label: "Play the computer", line: "/battleship solo", person },
    { label: `Challenge ${rival}`, line: challenge, person },
    { label: "Daily puzzle", line: "/battleship daily", person },
    { label: "Salvo duel", line: `${challenge} salvo:true`, person },
    { label: "Blitz duel", line: `${challenge} pace:blitz`, person },
    { label: "Party game", line: "/battleship party", person },
    organised("Tournament", "/battleship tournament"),
    organised("Home message", "/battleship setup home:true"),
    { label: "How to play", line: "/battleship help", person },
  ];
  return starters.filter(({ line }) => {
    const read = readLine(line, commands);
    return read && !valuesOf(read).problem && read.typed.size === line.split(":").length - 1;
  });
}
