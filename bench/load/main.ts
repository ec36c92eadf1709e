import { atExit } from "../exit.ts";
import { runScript } from "../flags.ts";
import { measure } from "./measure.ts";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { describe } from "./report.ts";
import { openWorkshop } from "./workshop.ts";

async function run(options: Options): Promise<string> {
  const workshop = openWorkshop(options.bot, options.heap);
  // The databases run to hundreds of megabytes, so they go however the run ends.
  atExit(() => workshop.close());
  const figures = await measure(workshop, options, (part) => console.error(`Measuring: ${part}`));
  return options.json ? JSON.stringify(figures) : describe(figures);
}

await runScript(USAGE, parseOptions, run);
