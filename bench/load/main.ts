import { UsageError } from "../flags.ts";
import { measure } from "./measure.ts";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { describe } from "./report.ts";
import { openWorkshop } from "./workshop.ts";

async function run(options: Options): Promise<string> {
  const workshop = openWorkshop(options.bot);
  // The databases run to hundreds of megabytes, so they go however the run ends.
  process.on("exit", () => workshop.close());
  process.on("SIGINT", () => process.exit(130));
  const figures = await measure(workshop, options, (part) => console.error(`Measuring: ${part}`));
  return options.json ? JSON.stringify(figures) : describe(figures);
}

try {
  const options = parseOptions(process.argv.slice(2));
  console.log(options === "help" ? USAGE : await run(options));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
