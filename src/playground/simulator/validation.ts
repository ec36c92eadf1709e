import type { z } from "zod";

export const distinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${issue.path.join(".") || "body"}: ${issue.message}`);
}
