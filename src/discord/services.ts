import type { Logger } from "pino";
import type { App } from "../app/core/app.ts";
import type { Api } from "./rest/api.ts";
import type { Rest } from "./rest/rest.ts";
import type { RouteLimits } from "./rest/route-limits.ts";
import type { Tasks } from "./tasks.ts";
import type { Tuning } from "./tuning.ts";

/** What the parts of this layer share. */
export interface Services {
  readonly rest: Rest;
  readonly api: Api;
  readonly limits: RouteLimits;
  readonly app: App;
  readonly tasks: Tasks;
  readonly logger: Logger;
  readonly tuning: Tuning;
}
