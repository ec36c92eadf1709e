import type { Logger } from "pino";
import type { Sessions } from "../sessions/sessions.ts";
import type { Api } from "./api.ts";
import type { Rest } from "./rest.ts";
import type { RouteLimits } from "./route-limits.ts";
import type { Tasks } from "./tasks.ts";
import type { Tuning } from "./tuning.ts";

/** What the parts of this layer share. */
export interface Services {
  readonly rest: Rest;
  readonly api: Api;
  readonly limits: RouteLimits;
  readonly sessions: Sessions;
  readonly tasks: Tasks;
  readonly logger: Logger;
  readonly tuning: Tuning;
}
