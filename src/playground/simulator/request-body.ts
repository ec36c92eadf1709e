import { invalidBody } from "./errors.ts";
import type { Report } from "./errors.ts";
import type { Upload } from "./model.ts";
import type { ApiRequest } from "./route.ts";

export const MAX_BODY_BYTES = 25 * 2 ** 20;

/** Reads JSON, or a form with `payload_json` and `files[n]`. Without bytes the request was too large. */
export async function parseBody(
  bytes: Buffer | undefined,
  type: string | undefined,
  report: Report,
): Promise<Pick<ApiRequest, "body" | "files">> {
  if (!bytes) throw invalidBody(report, "The body is over 25 MiB", "tooLarge");
  if (!type?.startsWith("multipart/form-data"))
    return { body: parseJson(bytes.toString(), report), files: [] };

  const form = await new Response(bytes, { headers: { "Content-Type": type } }).formData().catch(() => {
    throw invalidBody(report, "The body is not a form");
  });
  const files: Upload[] = [];
  let body: unknown = {};
  for (const [name, part] of form) {
    const index = /^files\[(\d)\]$/.exec(name)?.[1];
    if (typeof part !== "string" && index) {
      files.push({ index: Number(index), filename: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
    } else if (typeof part === "string" && name === "payload_json") body = parseJson(part, report);
    else throw invalidBody(report, `The form has an unknown part, "${name}"`);
  }
  return { body, files };
}

function parseJson(text: string, report: Report): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw invalidBody(report, "The body is not JSON", "invalidJson");
  }
}
