import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { ApiRequest } from "../../src/playground/simulator/route.ts";

type Paths = Record<string, Record<string, { requestBody?: unknown } | undefined> | undefined>;

/** The simulator's `validate` hook for Discord's OpenAPI spec, if DISCORD_OPENAPI names a copy of it. */
export function specValidator() {
  const file = process.env["DISCORD_OPENAPI"];
  if (!file) return undefined;
  const { ajv, paths } = (loaded ??= load(file));

  return ({
    template,
    method,
    body,
    files = [],
  }: Pick<ApiRequest, "template" | "method" | "body"> & Partial<ApiRequest>) => {
    const verb = method.toLowerCase();
    const operation = paths[template]?.[verb];
    if (!operation) return [`The spec has no ${method} ${template}`];
    if (!operation.requestBody) return [];

    const type = files.length > 0 ? "multipart/form-data" : "application/json";
    const parts = Object.fromEntries(files.map(({ index, filename }) => [`files[${index}]`, filename]));
    const pointer = ["paths", template, verb, "requestBody", "content", type, "schema"];
    const fragment = pointer.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/");
    // Ajv compiles a schema on first use, and keeps it.
    const validate = ajv.getSchema(`discord#/${fragment}`);
    if (!validate) return [`${method} ${template} takes no ${type}`];
    return validate(files.length > 0 ? { ...(body as object), ...parts } : body)
      ? []
      : [ajv.errorsText(deepest(validate.errors ?? []))];
  };
}

let loaded: ReturnType<typeof load> | undefined;

function load(file: string) {
  const spec = JSON.parse(readFileSync(file, "utf8")) as { paths: Paths };
  // Inlining and optimising make compilation several times slower, and it runs within an interaction's 3 seconds.
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(spec, "discord");
  return { ajv, paths: spec.paths };
}

/** A union fails in every branch; the errors furthest into the body are the ones that name the cause. */
function deepest<T extends { instancePath: string }>(errors: T[]) {
  return errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length).slice(0, 3);
}
